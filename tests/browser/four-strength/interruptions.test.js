import { openGame } from '../../support/browser';
import { WIN_ACROSS } from '../../support/games';
import { eventually } from '../../support/wait';

/** Search gets no request until `release()`, as on a very slow device. */
function holdSearch() {
  const held = [];
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (request) {
    const pulse = setInterval(() => this.onmessage?.({ data: 0 }), 100);
    held.push(() => {
      clearInterval(pulse);
      postMessage.call(this, request);
    });
  };
  window.release = () => {
    Worker.prototype.postMessage = postMessage;
    for (const send of held) send();
  };
}

async function move(game) {
  await game.run((element) => document.body.appendChild(document.createElement('div')).append(element));
  await game.drawn();
}

test('Look back and its practice go on when the element is moved', async () => {
  const game = await openGame('', { before: holdSearch });
  await game.play(WIN_ACROSS);
  await game.press('review');
  await move(game);
  expect(await game.text('status')).toBe('Look back');
  await game.page.evaluate('release()');
  await game.press('retry');
  await game.play('4');
  await move(game);
  expect([await game.moves(), await game.note()]).toEqual(['112234', expect.stringContaining('practice')]);
});

test("a puzzle's hint is not left waiting when the element is moved", async () => {
  const game = await openGame('activity="puzzles"', { before: holdSearch });
  await game.press('hint');
  await move(game);
  expect(await game.note()).toContain('Win with one coin');
});

test('pressing Hint again while the coach thinks does not skip the question', async () => {
  const game = await openGame('position="17273"', { before: holdSearch });
  for (let press = 0; press < 3; press++) await game.press('hint');
  await game.page.evaluate('release()');
  await eventually(async () => (await game.note()) !== 'Let me think…');
  expect(await game.note()).toBe('Can Player 1 win next turn?');
});

test('the note about a full column gives way to a hint, and to the next coin of a puzzle', async () => {
  const game = await openGame('position="444444"');
  await game.clickColumns('4');
  await game.press('hint');
  expect(await game.note()).not.toContain('full');

  const puzzle = await openGame('no-storage activity="puzzles" puzzles="77777711223 3"');
  await puzzle.clickColumns('7');
  await puzzle.play('4');
  expect(await puzzle.note()).toBe('That makes four! You solved them all!');
});

test('help in one game is not held against the next learner, nor forgotten when the element is moved', async () => {
  const blocks = async (learner) => {
    const read = (key) => JSON.parse(localStorage[key] ?? '{}').rows?.block;
    return eventually(() => game.page.evaluate(read, `four-strength:["default","${learner}"]:progress`));
  };
  const game = await openGame('learner="a" think-ahead position="17273" opponent="computer" computer-plays="1"');
  await game.clickColumns('6');
  await game.set('learner', 'b');
  await game.play('4');
  expect(await blocks('b')).toEqual([1, 1, 0, 0]);

  await game.set('learner', 'c');
  await game.press('hint');
  await move(game);
  await game.play('4');
  expect(await blocks('c')).toEqual([0, 0, 1, 1]);
});

test.each(['computer-plays="1"', 'position="445"'])(
  'when the computer moves first (%s), Puzzles is still on offer, and the focus stays on it',
  async (attribute) => {
    const game = await openGame(`opponent="computer" ${attribute}`, { before: holdSearch });
    await game.tabTo('[part~=puzzles-button]');
    await game.page.evaluate('release()');
    await game.untilText('your turn');
    expect([await game.focused(), await game.count('undo-button')]).toEqual(['button puzzles-button', 0]);
  },
);

test('the focus stays in the game as the buttons change', async () => {
  const game = await openGame('position="11223"');
  const lost = [];
  const use = async (...buttons) => {
    for (const button of buttons) {
      await game.frame.waitForSelector(game.part(`${button}-button`), { visible: true });
      await game.tabTo(`[part~=${button}-button]`);
      await game.keys('Enter');
      if (!(await game.focused())) lost.push(button);
    }
  };
  await use('hint');
  await game.play('3');
  if (!(await game.focused())) lost.push('a move');
  await use('undo');
  await game.play('34');
  await use('review', 'retry', 'retry', 'done', 'done', 'new-game', 'puzzles', 'skill', 'skip', 'hint', 'done');
  expect(lost).toEqual([]);
});

test("Help gives a puzzle's rules, not those of the game that waits behind it", async () => {
  const game = await openGame();
  await game.play('4');
  await game.set('rules', 'classic');
  await game.set('activity', 'puzzles');
  await game.press('help');
  expect(await game.text('dialog')).toContain('Four in a diagonal wins too');
});

import { openGame, PHONE } from '../../support/browser';
import { describeEveryGame } from '../../support/every-game';
import { touches } from '../../support/touches';
import { eventually } from '../../support/wait';

const tag = 'kick-shot';

function finish(game) {
  return game.run(async (element) => {
    for (let state; (state = await element.getState()).turn;) await element.play(state.legalMoves[0]);
  });
}

describeEveryGame(tag, {
  query: 'mode=warm-up',
  ownWord: 'intercept',
  move: (game) => game.play(['roll']),
  finish,
  async tour(game, look) {
    await look();
    await game.press('play');
    await game.play(['roll']);
    await look();
    for (const button of ['turn', 'ready', 'skip']) {
      await game.press(button);
      await look();
    }
    await finish(game);
    await look();
    await game.frame.waitForSelector(game.part('new-game-button'), { visible: true });
    await look();
  },
});

const INPUTS = {
  async touch(game, selector) {
    const moves = (await game.events('fs-move')).length;
    // A tap too soon after the last is a double-tap, and is ignored; a child would just tap again.
    await eventually(async () => {
      await game.click(selector, { touch: true });
      return (
        (await game.events('fs-move')).length > moves || !selector.includes('turn') || (await game.count('dialog'))
      );
    });
  },
  async keyboard(game, selector) {
    await game.tabTo(selector);
    await game.keys('Enter');
  },
};

describe.each(Object.keys(INPUTS))('by %s', (input) => {
  test.each(['junior', 'warm-up'])('a whole match of %s', async (mode) => {
    const game = await openGame(`mode="${mode}" half-turns="5" seed="cup"`, { tag, viewport: PHONE });
    const use = (selector) => INPUTS[input](game, selector);
    await use('[part~=play-button]');
    while ((await game.state()).turn) {
      // A forced skip passes by itself, so a press could come too late.
      const { legalMoves, ...before } = await game.state();
      if (legalMoves.join() === 'skip')
        await game.until(async (game, { turn, turnsLeft }) => {
          const now = await game.getState();
          return now.turn !== turn || now.turnsLeft !== turnsLeft;
        }, before);
      else if (await game.count('ready-button')) await use('[part~=ready-button]');
      else if (!(await game.count('skip-button'))) await use('[part~=turn-button]');
      else await use((await game.count('playable')) ? '[part~=playable]' : '[part~=skip-button]');
      await game.still();
    }
    await game.untilText('New game');
    expect([await game.text('status'), await game.count('new-game-button')]).toEqual([
      expect.stringMatching(/wins!|tie!/),
      1,
    ]);
  });
});

test('a seed repeats a match, and a reload never rerolls', async () => {
  const rolls = async (game) => {
    await game.play(['roll', 'roll', 'roll']);
    return (await game.events('fs-move')).slice(-3).map(({ facts }) => facts);
  };
  const seeded = () => openGame('no-storage seed="7"', { tag });
  expect(await rolls(await seeded())).toEqual(await rolls(await seeded()));

  const game = await openGame('', { tag });
  await game.play(['roll']);
  const saved = await game.page.evaluate(() => ({ ...localStorage }));
  const first = await rolls(game);
  await game.page.evaluate((items) => Object.assign(localStorage, items), saved);
  await game.reload();
  expect(await rolls(game)).toEqual(first);
});

test('a hand is in the page only after the device is passed, and says why a card cannot be played', async () => {
  const game = await openGame('mode="warm-up" seed="1"', { tag });
  await game.play(['roll']);
  await game.press('turn');
  expect([await game.texts('h2'), await game.count('card-button')]).toEqual([['Pass the device to Player 2'], 0]);
  await game.press('ready');
  expect((await game.texts('.hand small')).filter((text) => text === 'You need the ball.')).toHaveLength(4);
  expect(await game.refusal('play', (await game.state()).hand[0])).toMatchObject({
    code: 'needs-ball',
    message: expect.stringContaining('You need the ball'),
  });
  await game.page.click(game.part('skip-button'));
  expect(await game.count('card-button')).toBe(0);
});

test('the computer takes its turn and keeps its cards to itself; a double-click rolls once', async () => {
  const game = await openGame('mode="warm-up" opponent="computer" style="--fs-motion:0s"', { tag });
  await game.play(['roll']);
  expect((await game.events('fs-move'))[0]).toMatchObject({ turn: 2, hand: [], legalMoves: [] });
  await game.until(async (element) => (await element.getState()).turn === 1);

  const friends = await openGame('no-storage', { tag });
  await friends.press('play');
  await friends.page.click(friends.part('pitch'), { count: 2 });
  expect([(await friends.events('fs-move')).length, await friends.spoken()]).toEqual([
    1,
    expect.stringMatching(/^Player 1 rolled \d and \d/),
  ]);
});

test('a goal is not given away while the ball runs, and is credited to the side that scored', async () => {
  const game = await openGame('mode="Warm Up" seed="1" style="--fs-motion:60s"', { tag });
  const shown = async () => [
    await game.text('score'),
    await game.note(),
    await game.all('.arrow', ([arrow]) => arrow.classList[0]),
  ];
  await game.play(['roll', 'skip', 'pass']);
  expect(await shown()).toEqual(['0 : 0', expect.not.stringContaining('Goal'), 'team1']);
  expect(await game.spoken()).toContain('Goal for Player 1!');

  const quick = await openGame('no-storage mode="warmup" seed="1" style="--fs-motion:0s"', { tag });
  await quick.play(['roll', 'skip', 'shot-left']);
  await quick.press('turn');
  await quick.press('ready');
  expect(await quick.text('skip-button')).toBe('Let the goal in');
  await quick.press('skip');
  await quick.untilText('Goal for Player 1!');
  expect(await quick.text('score')).toBe('1 : 0');
});

test('the one Help button answers to both its part names on the home page', async () => {
  const game = await openGame('', { tag });
  expect([await game.count('help-button'), await game.count('help-button', 'rules-button')]).toEqual([1, 1]);
  await game.press('rules');
  expect(await game.texts('h2')).toEqual(['How to play']);
});

test("the host's colours reach the grass and both teams' shirts", async () => {
  const style = '--fs-board:rgb(1,2,3);--fs-player-1:rgb(4,5,6);--fs-player-2:rgb(7,8,9)';
  const game = await openGame(`style="${style}"`, { tag });
  await game.press('play');
  const shirts = await game.all('.striker [fill=currentColor]', (all) => all.map((one) => getComputedStyle(one).fill));
  expect([await game.all('.field', ([field]) => getComputedStyle(field).backgroundColor), ...shirts]).toEqual([
    'rgb(1, 2, 3)',
    'rgb(4, 5, 6)',
    'rgb(7, 8, 9)',
  ]);
});

test('a slow double-tap does not play a card unseen', async () => {
  const game = await openGame('mode="warm-up" seed="1" style="--fs-motion:0s"', { tag, viewport: PHONE });
  await game.play(['roll', 'skip']);
  await game.press('turn');
  const opened = await game.run(async ({ shadowRoot }) => {
    const tap = async (selector, ms) => {
      const click = new PointerEvent('click', {
        bubbles: true,
        pointerType: 'touch',
        detail: 1,
        clientX: 100,
        clientY: 300,
      });
      Object.defineProperty(click, 'timeStamp', { value: 1e6 + ms });
      shadowRoot.querySelector(selector).dispatchEvent(click);
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      return !!shadowRoot.querySelector('[part~=card-button]');
    };
    return [
      await tap('[part~=ready-button]', 0),
      await tap('[part~=playable]', 500),
      await tap('[part~=playable]', 900),
    ];
  });
  expect(opened).toEqual([true, true, false]);
});

test('a double-click trades a card and names the new one, and home can be reached before the first roll', async () => {
  const game = await openGame('seed="5"', { tag });
  await game.press('play');
  await game.press('back');
  await game.choose('mode', 'warm-up');
  await game.play(['roll']);
  for (const button of ['turn', 'ready']) await game.press(button);
  await game.page.click(game.inside('.hand > :last-child'), { count: 2 });
  await game.drawn();
  const drawn = (await game.state()).hand.at(-1);
  expect(await game.all('.drawn', (cards) => cards.map(({ classList }) => classList[0]))).toEqual([drawn]);
  expect(await game.spoken()).toContain('Your new card');
});

test.each([
  [
    'a slow double-tap',
    async (game, card) => {
      const [{ tap, wait }, point] = [await touches(game), Object.values(await card.clickablePoint())];
      await tap(point);
      await game.drawn();
      wait(470);
      await tap(point);
    },
  ],
  [
    'Enter held down',
    async (game, card) => {
      await card.focus();
      for (let repeats = 0; repeats < 3; repeats++) await game.page.keyboard.down('Enter').then(() => game.drawn());
    },
  ],
])('%s trades a card, and does not play the new one', async (_, press) => {
  const game = await openGame('seed="5" mode="warm-up"', { tag, viewport: { ...PHONE, height: 900 } });
  await game.play(['roll']);
  for (const button of ['turn', 'ready']) await game.press(button);
  await press(game, await game.frame.$(game.inside('.hand > :last-child')));
  expect((await game.events('fs-move')).map(({ move }) => move)).toEqual(['roll', 'trade-block-right']);
});

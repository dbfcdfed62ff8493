import { lab, newTab, openGame } from '../../support/browser';
import { Driver } from '../../support/driver';
import { WIN_ACROSS } from '../../support/games';
import { htmlPage } from '../../support/server';

/** Runs in the page: a device with these voices, which keeps what it is asked to say. */
const withVoices = (voices) => `
  window.said = [];
  window.SpeechSynthesisUtterance = function (text) { this.text = text; };
  speechSynthesis.getVoices = () => ${JSON.stringify(voices)};
  speechSynthesis.speak = ({ text, voice }) => text.trim() && said.push([voice.name, text]);`;

const CLOUD = { name: 'cloud', lang: 'en-US', localService: false, default: true };
const LOCAL = { name: 'local', lang: 'en_us', localService: true };

test('an animal is two presses away, and beating it gives a medal and offers the next', async () => {
  const game = await openGame();
  await game.press('opponent');
  expect(await game.count('animal-button')).toBe(6);
  await game.click('[part~=animal-button]:nth-child(3)');
  await game.set('position', '112233');
  await game.play('4');
  expect([await game.text('note'), await game.text('level-button'), await game.texts('.seat')]).toEqual([
    'You beat Mimi!',
    'Play Bruno',
    ['Player 11 win', 'Mimi0 wins'],
  ]);
  await game.set('position', null);
  await game.press('level');
  await game.reload();
  await game.press('opponent');
  expect([
    await game.texts('.seat b'),
    await game.all('.medal', (medals) => medals.map((medal) => medal.parentNode.innerText)),
  ]).toEqual([['Player 1', 'Bruno'], [expect.stringContaining('Mimi')]]);
});

test("the element shows the host's goal, and says when it is done", async () => {
  const game = await openGame('goal="finish" goal-count="2"');
  await game.play(WIN_ACROSS);
  expect([await game.text('goal'), await (await openGame('no-storage')).count('goal')]).toEqual([
    'Finish 2 games: 1 of 2',
    0,
  ]);
  await game.call('newGame');
  await game.play(WIN_ACROSS);
  expect([await game.text('goal'), await game.spoken()]).toEqual([
    'You’re done!',
    expect.stringMatching(/wins! You’re done!$/),
  ]);
});

test("the speaker reads the note and Help with the device's own voice, and only when asked", async () => {
  const game = await openGame('activity="puzzles"', { before: withVoices([CLOUD, LOCAL]) });
  await game.press('speak');
  await game.press('help');
  await game.click('[part=dialog] [part~=speak-button]');
  expect(await game.page.evaluate('said')).toEqual([
    ['local', expect.stringContaining('Win with one coin.')],
    ['local', expect.stringMatching(/^Help\.\nTake turns/)],
  ]);
});

test('with no voice of its own, a device has no speaker and sends nothing to another', async () => {
  const game = await openGame('read-aloud', { before: withVoices([CLOUD]) });
  await game.page.evaluate(
    `(window.looks = 0, speechSynthesis.getVoices = () => (looks++, ${JSON.stringify([CLOUD])}))`,
  );
  await game.page.waitForFunction(`speechSynthesis.dispatchEvent(new Event('voiceschanged')) && looks`);
  await game.press('settings');
  expect([await game.count('speak-button'), await game.texts('legend'), await game.page.evaluate('said')]).toEqual([
    0,
    expect.not.arrayContaining(['Read aloud']),
    [],
  ]);
});

test('a box that is too small shows a poster, whose button opens the game larger, and back', async () => {
  const game = await openGame('style="width:400px;height:280px"');
  await game.press('expand');
  await game.until(({ shadowRoot }) => shadowRoot.querySelector('[part=board]').offsetWidth > 300);
  await game.clickColumns('4');
  await game.press('shrink');
  await game.frame.waitForSelector(game.part('expand-button'), { visible: true });
  expect([await game.moves(), await game.layoutFaults()]).toEqual(['4', []]);
});

test('from a small frame that may not fill the screen, the poster opens a tab of its own', async () => {
  const page = await newTab();
  const url = `${lab.server.origin.replace('127.0.0.1', 'localhost')}/embed/four-strength.html?rules=classic`;
  await page.goto(lab.server.add(htmlPage(`<iframe src="${url}"></iframe>`)));
  const opened = new Promise((resolve) => page.once('popup', resolve));
  await new Driver(await page.waitForFrame(url)).press('expand');
  expect((await (await new Driver(await opened).ready()).state()).rules).toBe('classic');
});

import { readFileSync } from 'node:fs';
import { openGame } from '../support/browser.js';

const TAGS = ['four-strength', 'kick-shot', 'match-battle', 'battle-tans'];
const WELSH = { help: 'Cymorth', seatWins: { zero: 'Dim un', other: '{count} gêm' } };

const languageOf = (game) => game.all('[part=frame]', ([{ lang, dir }]) => [lang, dir]);

test.each(TAGS)('<%s> with no controls is driven by its host, and shows its mascot', async (tag) => {
  const body = `<script src="/${tag}.js"></script><${tag} controls="none" puzzle="cat"><b slot="coach">🐉</b></${tag}>`;
  const game = await openGame('', { tag, body, viewport: { width: 1000, height: 640 } });
  await game.run((game) => game.addEventListener('fs-change', ({ detail }) => (window.change = detail)));
  await game.call('openPage', 'scores');
  await game.until(() => window.change?.page === 'scores');
  expect(await game.count('dialog')).toBe(1);
  await game.call('closePage');
  await game.still();
  expect(await game.run(() => window.change)).toMatchObject({ game: tag, page: null, ...(await game.state()) });
  expect([await game.count('toolbar'), await game.count('coach'), await game.layoutFaults()]).toEqual([0, 1, []]);
  expect(await game.run((game) => game.firstElementChild.offsetHeight)).toBeGreaterThan(0);
  expect(await game.refusal('openPage', 'nonsense')).toMatchObject({ isError: true, code: 'not-offered' });
});

test('getProgress() has the stars, and undo() and hint() are as the buttons', async () => {
  const game = await openGame('activity="puzzles" puzzles="112233" goal="puzzles"');
  await game.call('hint');
  await game.call('play', 4);
  expect(await game.call('getProgress')).toMatchObject({ game: 'four-strength', done: 1, stars: 1 });
  await game.set('activity', 'play');
  await game.play('435');
  await game.call('undo');
  expect([await game.moves(), await game.count('seat')]).toEqual(['43', 2]);
});

describe('a language of the host', () => {
  const register = (game, ...args) =>
    game.run(({ localName }, args) => customElements.get(localName).registerLocale(...args), args);

  test('is registered from a script, with its plurals and direction', async () => {
    const game = await openGame('lang="cy-GB"');
    await register(game, 'cy', WELSH);
    expect([await languageOf(game), await game.text('help-button'), await game.text('scores-button')]).toEqual([
      ['cy', 'ltr'],
      'Cymorth',
      'Scores',
    ]);
    expect(await game.text('seat')).toContain('Dim un');
    await register(game, 'he', JSON.parse(readFileSync('dist/locales/four-strength.en.json', 'utf8')));
    await game.set('lang', 'he');
    expect(await languageOf(game)).toEqual(['he', 'rtl']);
    await expect(register(game, 'c', WELSH)).rejects.toThrow('no language tag');
  });

  test.each([
    ['<four-strength lang="CY_gb"></four-strength>', 'cy-GB'],
    ['<four-strength lang="?"></four-strength>', 'en'],
    ['<p lang="he"><four-strength></four-strength></p>', 'en'],
  ])('with a few strings in %s is %s', async (body, lang) => {
    const game = await openGame('', { body: `<script src="/four-strength.js"></script>${body}` });
    await game.run((game, strings) => (game.strings = strings), WELSH);
    expect(await languageOf(game)).toEqual([lang, 'ltr']);
  });
});

import { readFileSync } from 'node:fs';
import { lab, openGame } from './browser.js';
import { launch } from './scorm.js';
import { eventually } from './wait.js';

/**
 * What every sibling must do. `move(game)` makes one move through the API, `finish(game)` plays to
 * the end, and `tour(game, look)` visits each of the game's own screens, calling `look` on each.
 */
export function describeEveryGame(tag, { query, move, finish, tour, ownWord }) {
  const attributes = [...new URLSearchParams(query)].map(([name, value]) => `${name}="${value}"`).join(' ');
  const open = (more = '', options = {}) => openGame(`${more} ${attributes}`, { tag, ...options });
  const embed = (more, options) =>
    openGame('', { tag, url: `${lab.server.origin}/embed/${tag}.html?${query}&${more}`, ...options });

  describe(`<${tag}>, like every game,`, () => {
    test("costs the flagship's pages nothing", () => {
      expect([tag, 'four-strength'].map((file) => readFileSync(`dist/${file}.js`, 'utf8').includes(ownWord))).toEqual([
        true,
        false,
      ]);
    });

    test('plays under a strict CSP, resumes after a reload, and counts once', async () => {
      const headers = { 'content-security-policy': "default-src 'self'; require-trusted-types-for 'script'" };
      const game = await open('', { headers });
      await move(game);
      const state = await game.state();
      await game.reload();
      expect([await game.state(), await game.events('fs-move')]).toEqual([state, []]);
      await finish(game);
      expect(await game.events('fs-game-end')).toMatchObject([{ game: tag }]);
      const scores = await game.scores();
      await game.reload();
      expect([
        await game.scores(),
        game.page.logs,
        game.page.requests.filter((url) => !/\.html$/.test(url) && !url.endsWith(`${tag}.js`)),
      ]).toEqual([scores, [], []]);
      expect(Object.values(scores).filter((value) => value === 1)).toHaveLength(1);
    });

    test('cancels after asking, refuses a bad move, and keeps learners and tabs right', async () => {
      const [game, twin] = [await open('learner="a"'), await open('learner="a"')];
      expect(await game.refusal('play', 'nonsense')).toMatchObject({ isError: true, code: 'invalid-move' });
      await move(game);
      await game.press('cancel');
      await game.press('confirm');
      await twin.until(async (element) => (await element.getState()).status === 'canceled');
      await game.set('learner', 'b');
      expect([(await twin.scores()).canceled, (await game.scores()).canceled]).toEqual([1, 0]);
    });

    test('says so when it is not being saved', async () => {
      const before = () => (Storage.prototype.setItem = () => JSON.parse('refused'));
      const game = await open('', { before });
      await move(game);
      expect([await game.note(), await game.layoutFaults()]).toEqual([expect.stringContaining('not being saved'), []]);
    });

    test('carries its save by a code', async () => {
      const [from, to] = [await open(), await open('no-storage')];
      await move(from);
      await to.call('importSave', await from.call('exportSave'));
      expect(await to.state()).toEqual(await from.state());
      expect((await to.refusal('importSave', await (await openGame()).call('exportSave'))).code).toBe('code-invalid');
    });

    test('resumes and completes in SCORM', async () => {
      const first = await launch('1.2', { tag, query });
      await move(first.game);
      const state = await first.game.state();
      const second = await launch('1.2', { tag, query, saved: (await first.close()).saved });
      expect(await second.game.state()).toEqual(state);
      await finish(second.game);
      await eventually(async () => (await second.bar()).includes('done'));
      expect(await second.close()).toMatchObject({ status: 'completed', score: '100' });
    });

    // `npm run test:screens` has more sizes and languages.
    test.each([
      ['de', 'light', 280, 620],
      ['fr', 'dark', 900, 400],
    ])('fits in %s and %s at %i×%i', async (lang, theme, width, height) => {
      const game = await embed(`lang=${lang}&theme=${theme}`, { viewport: { width, height } });
      const faults = new Set();
      const look = async () => {
        for (const fault of await game.layoutFaults()) faults.add(fault);
      };
      await tour(game, look);
      for (const page of ['help', 'scores', 'settings']) {
        await game.press(page);
        await look();
        await game.press('close');
      }
      expect([...faults]).toEqual([]);
    });
  });
}

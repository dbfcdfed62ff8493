import { buildSync } from 'esbuild';
import { basename, join } from 'node:path';
import { newTab } from '../support/browser';
import { Driver } from '../support/driver';
import { run } from '../support/install';
import { htmlPage, startServer } from '../support/server';
import { GAMES, hostText, problemsLogged, TAGS, watchLocalStorage } from './host-page';

/** The tests of `four-strength/react`, in an app that has React and apps/react-components. */
export function describeComponents(appFolder) {
  const bundle = (options) =>
    buildSync({ absWorkingDir: appFolder(), bundle: true, format: 'esm', outdir: 'dist/components', ...options });

  test.each([
    [`import 'four-strength/react';`, []],
    [`export { FourStrength } from 'four-strength/react';`, ['four-strength']],
    [`export { MatchBattle } from 'four-strength/react';`, ['match-battle']],
    [`export { FourStrengthBoard } from 'four-strength/react';`, ['four-strength-board']],
  ])('without code splitting, %s takes in %j', (contents, tags) => {
    const stdin = { contents, resolveDir: appFolder() };
    const { metafile, warnings } = bundle({ stdin, external: ['react'], metafile: true, write: false });
    const taken = Object.keys(Object.values(metafile.outputs)[0].inputs).map((path) => basename(path, '.js'));
    expect(TAGS.filter((tag) => taken.includes(tag))).toEqual(tags);
    expect(warnings).toEqual([]);
  });

  test('a bundler keeps whatever is imported only to be run', () => {
    const files = ['four-strength.js', 'esm/kick-shot.js', 'locales/four-strength.de.js'];
    const stdin = {
      contents: files.map((file) => `import 'four-strength/dist/${file}';`).join(''),
      resolveDir: appFolder(),
    };
    const { metafile } = bundle({ stdin, metafile: true, write: false });
    const taken = Object.keys(Object.values(metafile.outputs)[0].inputs);
    expect(taken).toEqual(expect.arrayContaining(files.map((file) => `node_modules/four-strength/dist/${file}`)));
  });

  describe('the components under StrictMode', () => {
    let server, html, game;

    beforeAll(async () => {
      bundle({ entryPoints: ['src/components/client.tsx'] });
      bundle({ entryPoints: ['src/components/server.tsx'], packages: 'external' });
      html = run(appFolder(), 'node', 'dist/components/server.js').trim();
      server = await startServer(join(appFolder(), 'dist/components'));
    });
    afterAll(() => server?.close());
    afterEach(() => expect(game ? problemsLogged(game.page) : []).toEqual([]));

    async function heard(count) {
      const enough = (count) => document.querySelector('#heard')?.textContent.split(' ').length >= count;
      await game.page.waitForFunction(enough, {}, count);
      await game.drawn();
      return (await hostText(game, '#heard')).split(' ');
    }

    test('a server keeps the place of each, with its class and style', () => {
      expect(html).toContain('<div style="width:300px"></div><div class="game"></div>');
    });

    test.each(['hydrate', 'mount'])('after %s, each has its props from the first, and follows them', async (start) => {
      game = new Driver(await newTab({ viewport: { width: 800, height: 1200 }, before: watchLocalStorage }));
      const { page } = game;
      const body = `<div id="app">${start === 'hydrate' ? html : ''}</div><script type="module" src="/client.js"></script>`;
      await page.goto(server.add(htmlPage(body)));
      await game.drawn();
      await page.evaluate(`${start}()`);

      expect((await heard(4)).sort()).toEqual(GAMES.map((tag) => `${tag}:fs-ready`).sort());
      expect(await game.run((element) => element.className)).toBe('game');
      expect(await game.text('status')).toContain('Ada');
      expect(await game.text('help-button')).toBe('Help Ada');
      expect(await game.count('settings-button')).toBe(0);

      await page.click('#play');
      const board = new Driver(page, 'four-strength-board');
      await board.clickColumns('3');
      expect((await heard(6)).slice(4)).toEqual(['four-strength:fs-move', 'four-strength-board:fs-move']);
      const saves = (await page.evaluate('[...asked]')).map((key) => key.replace(/:[\w-]+$/, ''));
      expect(new Set(saves)).toEqual(new Set(GAMES.map((tag) => `${tag}:["default","ada"]`)));
      expect(await page.evaluate('localKeys')).toEqual([]);

      // Hearing the move drew the page again, which must not take the reader's coin back.
      expect(await board.count('coin')).toBe(3);
      await page.click('#position');
      expect(await board.count('coin')).toBe(1);

      await page.click('#plain');
      await game.untilText('Player 1');
      expect(await game.text('help-button')).toBe('Help');
      expect(await game.count('settings-button')).toBe(1);
      await page.click('#play');
      expect(await game.moves()).toBe('44');
      expect(await heard(6)).toHaveLength(6);
    });
  });
}

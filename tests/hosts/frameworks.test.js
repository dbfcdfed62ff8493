import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { newTab } from '../support/browser';
import { Driver } from '../support/driver';
import { WIN_UP_FOR_TWO } from '../support/games';
import { pack, run, scratchFolder } from '../support/install';
import { thrownBy } from '../support/property';
import { startServer } from '../support/server';
import { describeExample } from './example-suite';
import { definedTags, hostText, problemsLogged, watchLocalStorage } from './host-page';
import { describeComponents } from './react-suite';

// Every app has the same controls: #name and #lock are bound to the game, #play calls play(4),
// #toggle unmounts and remounts it, and #heard lists the column of each fs-move.
// React is built for development, where StrictMode mounts twice. The example is built for production too.
const APPS = [
  { app: 'react', title: 'The tag in React 19', language: 'tsx', build: 'development', onServer: true },
  { app: 'react-18', title: 'The tag in React 18', language: 'tsx', build: 'development', onServer: true },
  { app: 'vue', title: 'Vue 3', language: 'vue', build: 'production', onServer: true, hydrates: true },
  { app: 'svelte', title: 'Svelte 5', language: 'svelte', build: 'production', onServer: true, hydrates: true },
  { app: 'angular', title: 'Angular 21', language: 'ts', build: 'production' },
];
const SETUP_LIMIT = 600_000;

let scratch, tarball;
beforeAll(() => {
  scratch = scratchFolder();
  tarball = pack(scratch);
});
afterAll(() => rmSync(scratch, { recursive: true }));

// With `visible`, Puppeteer polls. Without it, it waits for a mutation, and sees none inside a shadow root.
const shown = (game, part) => game.page.waitForSelector(game.part(part), { visible: true });

/** Waits until the host has heard this many moves, and returns all that it has heard. */
async function heard(game, count) {
  await game.page.waitForFunction((count) => document.querySelector('#heard').textContent.length >= count, {}, count);
  await game.drawn();
  return hostText(game, '#heard');
}

describe.each(APPS)('$app', ({ app, title, language, build, onServer, hydrates }) => {
  const isReact = app.startsWith('react');
  const source = join('tests/hosts/apps', app);
  let folder;
  const npm = (...args) => run(folder, 'npm', ...args);

  let html;
  function serverHtml() {
    if (!html) npm('run', 'build:server');
    return (html ??= run(folder, 'node', 'dist/server/server.js').trim());
  }

  beforeAll(() => {
    folder = join(scratch, app);
    cpSync(source, folder, { recursive: true });
    if (isReact) cpSync('tests/hosts/apps/react-components', join(folder, 'src/components'), { recursive: true });
    npm('ci', '--prefer-offline', '--ignore-scripts', '--no-audit');
    npm('install', '--prefer-offline', '--ignore-scripts', '--no-audit', '--no-save', tarball);
  }, SETUP_LIMIT);

  test('the lockfile names no registry', () => {
    expect(readFileSync(join(source, 'package-lock.json'), 'utf8')).not.toContain('"resolved"');
  });

  test('the app and its recipe in the docs type-check', () => {
    for (const [index, heading] of (isReact ? ['React', title] : [title]).entries()) {
      const section = readFileSync('docs/frameworks.md', 'utf8').split(`## ${heading}\n`)[1];
      const [, recipe] = new RegExp(`\`{3}${language}\n(.*?)\`{3}`, 's').exec(section);
      writeFileSync(join(folder, 'src', `Recipe${index}.${language}`), recipe);
    }
    expect(() => npm('run', 'check')).not.toThrow();
  });

  test('the type check rejects each line marked wrong, and no other', () => {
    const [file] = readdirSync(join(folder, 'mistakes'));
    const copy = join(folder, 'src', file);
    cpSync(join(folder, 'mistakes', file), copy);
    const lines = readFileSync(copy, 'utf8').split('\n');
    const report = stripVTControlCharacters(thrownBy(() => npm('run', 'check'))?.message ?? '');
    rmSync(copy);

    // The checkers write a place as file(1,2), file:1:2 or "file" 1:2.
    const places = report.matchAll(new RegExp(`${file}(?:\\(|:|" )(\\d+)`, 'g'));
    const rejected = new Set([...places].map(([, line]) => lines[line - 1]));
    expect(rejected.size).toBeGreaterThan(0);
    expect(rejected).toEqual(new Set(lines.filter((line) => /(\/\/|<!--) wrong/.test(line))));
  });

  test('every entry of the package can be imported on a server', () => {
    const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
    const entries = Object.keys(exports).filter((entry) => exports[entry].types && (isReact || entry !== './react'));
    const imports = entries.map((entry) => `import 'four-strength${entry.slice(1)}';`).join('');
    expect(run(folder, 'node', '--input-type=module', '-e', `${imports} console.log('done');`)).toBe('done\n');
  });

  if (onServer) {
    test('the app renders on a server', () => {
      expect(serverHtml()).toMatch(/<four-strength [^>]*player-2-name="Bo"/);
    });
  }

  if (isReact) {
    describeComponents(() => folder);
    describeExample(() => folder, app === 'react' ? 'production' : 'development');
  }

  // A test in here runs in every app.
  describe(`built for ${build}`, () => {
    let server, game;

    beforeAll(async () => {
      npm('run', build === 'production' ? 'build' : `build:${build}`);
      server = await startServer(join(folder, 'dist', build));
    }, SETUP_LIMIT);
    afterAll(() => server?.close());

    beforeEach(async () => {
      game = new Driver(await newTab({ viewport: { width: 800, height: 900 } }));
      await game.page.goto(server.origin);
      await shown(game, 'frame');
    });
    afterEach(() => expect(problemsLogged(game.page)).toEqual([]));

    test('the typings bring in no other game', async () => {
      expect(await definedTags(game.page)).toEqual(['four-strength']);
    });

    test('a game is played to its end, and the host hears each move once', async () => {
      await game.clickColumns(WIN_UP_FOR_TWO);
      expect(await heard(game, WIN_UP_FOR_TWO.length)).toBe(WIN_UP_FOR_TWO);
      expect(await game.text('status')).toBe('Bo wins!');
      expect(await game.state()).toMatchObject({ rules: 'classic', winner: 2 });
      expect(await game.scores()).toMatchObject({ player1: 0, player2: 1 });
    });

    test('the computer replies, from a worker', async () => {
      await game.page.evaluate(() => {
        window.Worker = class extends Worker {
          constructor(url) {
            super(url);
            this.addEventListener('message', ({ data }) => (window.answered ||= !!data));
          }
        };
      });
      await game.set('opponent', 'computer');
      await game.set('level', '5');
      await game.play('4');
      await game.untilMoves(2);
      expect(await game.page.evaluate('window.answered')).toBe(true);
    });

    test('a class is set, and bound text, an object and an on/off value follow the host', async () => {
      expect(await game.run((element) => element.className)).toBe('game');
      expect(await game.text('help-button')).toBe('Help Ada');
      await game.page.locator('#name').fill('Cy');
      await game.untilText('Help Cy');
      expect(await game.text('status')).toContain('Cy');

      expect(await game.count('settings-button')).toBe(1);
      await game.page.click('#lock');
      await game.page.waitForSelector(game.part('settings-button'), { hidden: true });
      await game.page.click('#lock');
      await shown(game, 'settings-button');
    });

    test('the host calls a method', async () => {
      await game.page.click('#play');
      expect(await heard(game, 1)).toBe('4');
      expect(await game.count('coin')).toBe(1);
      expect(await game.text('status')).toContain('Bo');
    });

    test('unmounted and mounted again, the game goes on, still bound', async () => {
      await game.clickColumns('12');
      await game.page.click('#toggle');
      await game.page.waitForFunction(() => !document.querySelector('four-strength'));
      await game.page.click('#toggle');
      await shown(game, 'frame');
      expect(await game.count('coin')).toBe(2);
      expect(await game.text('help-button')).toBe('Help Ada');

      await game.page.click('#play');
      await game.clickColumns('5');
      expect(await heard(game, 4)).toBe('1245');
      expect(await game.moves()).toBe('1245');
    });

    if (hydrates) {
      test.each([
        ['at once', ''],
        ['late', '?late'],
      ])('hydrated %s, the tag from the server has its properties and listeners', async (_, query) => {
        const page = readFileSync(join(folder, 'dist', build, 'index.html'), 'utf8');
        const filled = `<div id="app">${serverHtml()}</div><script>fromServer = document.querySelector('.game')</script>`;
        game = new Driver(await newTab({ viewport: { width: 800, height: 900 }, before: watchLocalStorage }));
        await game.page.goto(server.add(page.replace('<div id="app"></div>', filled)) + query);
        await game.untilText('Help Ada');
        expect(await game.run((element) => element === window.fromServer)).toBe(true);
        expect(await game.text('status')).toContain('Ada');

        await game.page.click('#play');
        expect(await heard(game, 1)).toBe('4');
        expect(await game.page.evaluate('Object.keys(sessionStorage)')).toContain(
          'four-strength:["default","ada"]:match',
        );
        expect(await game.page.evaluate('localStorage.length')).toBe(0);
        const looked = await game.page.evaluate('localKeys');
        expect(query ? looked.filter((key) => !key.includes('"ada"')) : looked).toEqual([]);
      });
    }

    if (build === 'development') {
      test('StrictMode mounts twice, and the game is ready once', async () => {
        expect(await game.events('fs-ready')).toHaveLength(1);
        expect(await hostText(game, '#mounts')).toBe('2');
      });
    }
  });
});

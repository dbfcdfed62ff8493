import { readFileSync } from 'node:fs';
import { parse } from 'acorn';
import { GAMES } from '../../scripts/build/games';
import { lab, newTab } from '../support/browser';
import { gameMarkup, htmlPage } from '../support/server';

const TAGS = GAMES.map(({ tag }) => tag);
const ENGLISH = 'This browser is too old for this game.';

/** Runs in the page: takes away what came after Safari 12 and Chrome 70, as far as the games use it. */
function likeSafari12() {
  const newer = [
    [window, 'ResizeObserver', 'queueMicrotask', 'BigInt', 'BigInt64Array'],
    [Object, 'hasOwn', 'fromEntries'],
    [Array.prototype, 'at'],
    [String.prototype, 'at', 'replaceAll', 'matchAll'],
    [Element.prototype, 'replaceChildren', 'getAnimations'],
    [Intl, 'PluralRules', 'ListFormat', 'Locale'],
  ];
  for (const [owner, ...names] of newer) for (const name of names) delete owner[name];
}

async function shownAt(url, tag, before = likeSafari12) {
  const page = await newTab({ before });
  await page.goto(url);
  return page.$$eval(tag, (games) => games.map(({ shadowRoot }) => shadowRoot.textContent));
}

describe.each(TAGS)('%s below the floor', (tag) => {
  test("says so in each element's language, also in a placeholder", async () => {
    const body = `${gameMarkup('', tag)}<${tag} lang="fr-CA"></${tag}><${tag} lang="ja"></${tag}>
      <div data-${tag} data-lang="es">A game</div>`;
    expect(await shownAt(lab.server.add(htmlPage(body, { root: 'lang="de"' })), tag)).toEqual([
      'Dieser Browser ist zu alt für dieses Spiel.',
      'Ce navigateur est trop ancien pour ce jeu.',
      ENGLISH,
      'Este navegador es demasiado antiguo para este juego.',
    ]);
  });

  test('says so as a module, and on the embed page', async () => {
    const body = `<script type="module" src="/esm/${tag}.js"></script><${tag}></${tag}>`;
    expect([
      await shownAt(lab.server.add(htmlPage(body)), tag),
      await shownAt(`${lab.server.origin}/embed/${tag}.html?lang=ar`, tag),
    ]).toEqual([[ENGLISH], ['هذا المتصفح أقدم من أن يشغّل هذه اللعبة.']]);
  });

  test('has no syntax newer than ES2019', () => {
    const [, inPage] = /<script>([^]*)<\/script>/.exec(readFileSync(`dist/embed/${tag}.html`, 'utf8'));
    // `import()` is ES2020, but is older than that in browsers.
    const module = readFileSync(`dist/esm/${tag}.js`, 'utf8').replaceAll('import(', 'load(');
    for (const script of [readFileSync(`dist/${tag}.js`, 'utf8'), module, inPage])
      expect(() =>
        parse(script, { ecmaVersion: 2019, sourceType: script === module ? 'module' : 'script' }),
      ).not.toThrow();
  });
});

test("a host's polyfills do not let in a browser whose styles are too old", async () => {
  const url = lab.server.add(htmlPage(gameMarkup()));
  expect(await shownAt(url, 'four-strength', () => (CSS.supports = () => false))).toEqual([ENGLISH]);
});

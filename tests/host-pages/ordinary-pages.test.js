// Layouts and policies that ordinary pages have.
import { lab, newTab, openGame } from '../support/browser';
import { printedPage } from '../support/printing';
import { gameMarkup, htmlPage } from '../support/server';
import { eventually } from '../support/wait';

const TAGS = ['four-strength', 'kick-shot', 'match-battle', 'battle-tans'];
const boxOf = async (game) => (await game.frame.$(game.part('frame'))).boundingBox();

describe.each(TAGS)('<%s>', (tag) => {
  test('has a width of its own where the parent shrinks to fit, and gives way where there is less', async () => {
    const body = `<script src="/${tag}.js"></script><div style="display: flex"><p>Play!</p><div data-${tag}></div></div>`;
    const game = await openGame('', { tag, body, viewport: { width: 1200, height: 700 } });
    expect((await boxOf(game)).width).toBe(800);
    await game.page.setViewport({ width: 360, height: 640 });
    await game.until(({ shadowRoot }) => shadowRoot.querySelector('[data-shape=tall]'));
    expect(await game.page.evaluate('document.documentElement.scrollWidth')).toBe(360);
  });

  test('prints although it has never been on screen', async () => {
    const body = `<p style="height: 9000px" class="gap">Lesson</p><div style="content-visibility: auto">${gameMarkup('', tag)}</div>`;
    const head = '<style>@media print { .gap { height: auto !important } }</style>';
    const page = await newTab();
    await page.goto(lab.server.add(htmlPage(body, { head })));
    await page.waitForFunction('events.length');
    expect(await page.$(`${tag} >>> [data-shape]`)).toBeNull();
    expect((await printedPage(page)).inkedShare).toBeGreaterThan(0.05);
  });
});

test('where full screen is not allowed, Play fills the window from inside a transformed parent', async () => {
  const body = `<div style="width: 200px; transform: translateX(20px); overflow: hidden">${gameMarkup()}</div>`;
  const game = await openGame('', { body, headers: { 'permissions-policy': 'fullscreen=()' } });
  for (const shrink of [() => game.press('shrink'), () => game.keys('Escape')]) {
    await game.press('expand');
    await game.frame.waitForSelector(game.part('board'), { visible: true });
    expect(await boxOf(game)).toEqual({ x: 0, y: 0, width: 800, height: 700 });
    await game.clickColumns('4');
    await shrink();
    await eventually(async () => (await boxOf(game)).width === 200);
  }
  expect(await game.moves()).toBe('44');
});

describe('the lounge under a CSP', () => {
  async function openLounge(policy) {
    const body = '<script nonce="school" src="/four-strength.js"></script><four-strength lounge="/"></four-strength>';
    const game = await openGame('', { body, headers: { 'content-security-policy': policy } });
    await game.press('lounge');
    return game;
  }

  test.each(["script-src 'nonce-school'", "script-src 'nonce-school'; require-trusted-types-for 'script'"])(
    'loads under %s',
    async (policy) => {
      const game = await openLounge(policy);
      await game.frame.waitForSelector(game.inside('input'), { visible: true });
      expect(await game.events('fs-error')).toEqual([]);
    },
  );

  test.each([
    ['script-src 127.0.0.1:*/four-strength.js', /lounge\.js is missing, or the page's CSP/],
    ["require-trusted-types-for 'script'; trusted-types school", /Policy "four-strength" disallowed/],
  ])('tells the child and the host why not under %s', async (policy, cause) => {
    const game = await openLounge(policy);
    await game.untilText('The class did not open.');
    expect(await game.events('fs-error')).toMatchObject([
      { code: 'lounge-unavailable', message: expect.stringMatching(cause) },
    ]);
  });

  test('says so if it may not connect to its server', async () => {
    const game = await openLounge("connect-src 'none'");
    await (await game.frame.waitForSelector(game.inside('input'), { visible: true })).type('CDFHJKM\n');
    await game.untilText('The class did not open.');
    expect(await game.events('fs-error')).toMatchObject([{ message: expect.stringContaining('connect-src') }]);
  });
});

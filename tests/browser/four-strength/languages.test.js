import { lab, openGame } from '../../support/browser';
import { DIAGONAL } from '../../support/games';
import { gameMarkup } from '../../support/server';

const locale = (lang) => `<script src="/locales/four-strength.${lang}.js"></script>`;

test('lang is inherited and followed live, with locale files before, after, or imported later', async () => {
  const game = await openGame('', { body: locale('es') + gameMarkup() + locale('de'), root: 'lang="es-MX"' });
  expect(await game.text('help-button')).toBe('Ayuda');
  await game.page.evaluate(() => (document.body.lang = 'DE'));
  expect(await game.text('help-button')).toBe('Hilfe');
  await game.set('lang', 'fr');
  expect(await game.text('help-button')).toBe('Help');
  await game.page.evaluate(`import('/locales/four-strength.fr.js').then(() => {})`);
  expect(await game.text('help-button')).toBe('Aide');
});

test("lang reaches through a host's shadow root", async () => {
  const body = `${locale('de')}<script src="/four-strength.js"></script><div lang="de"><template shadowrootmode="open"><four-strength></four-strength></template></div>`;
  const game = await openGame('', { body, selector: 'div >>> four-strength' });
  expect(await game.text('help-button')).toBe('Hilfe');
});

test('Arabic runs right to left, but column 1 stays on the left', async () => {
  const game = await openGame('lang="ar"', { body: locale('ar') + gameMarkup('lang="ar"') });
  const left = (part) => game.all(`[part~=${part}]`, ([node]) => node.getBoundingClientRect().left);
  expect(await left('help-button')).toBeGreaterThan(await left('scores-button'));
  expect((await game.cell(1))[0]).toBeLessThan((await game.cell(7))[0]);
});

test.each(['es', 'fr', 'de', 'ar'])('%s fits a 280 px column, and passes axe', async (lang) => {
  const url = `${lab.server.origin}/embed/four-strength.html?profiles&lang=${lang}`;
  const game = await openGame('', { url, viewport: { width: 280, height: 600 } });
  await game.press('profile');
  await game.play(DIAGONAL);
  const faults = [...(await game.layoutFaults()), ...(await game.violations())];
  for (const button of ['help', 'close', 'settings', 'code', 'close', 'close', 'cancel', 'confirm']) {
    await game.press(button);
    faults.push(...(await game.layoutFaults()));
  }
  expect(faults).toEqual([]);
});

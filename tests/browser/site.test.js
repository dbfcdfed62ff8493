import { openGame } from '../support/browser';
import { axeViolations } from '../support/driver';
import { startServer } from '../support/server';

let site;
beforeAll(async () => (site = await startServer('site', '/school/games/')));
afterAll(() => site.close());

test("the playground's snippet gives the game that it previews", async () => {
  const { page } = await openGame('', { url: `${site.origin}/school/games/` });
  const snippet = () => page.$eval('#snippet', ({ value }) => value);
  expect(await snippet()).toBe('<script src="four-strength.js"></script>\n<four-strength></four-strength>');
  expect(await axeViolations(page)).toEqual([]);

  await page.select('[name=rules]', 'classic');
  await page.select('[name=--fs-font]', 'Georgia, serif');
  await page.type('[name=player-1-name]', 'A "B" <i>');
  const pasted = await openGame('', { body: await snippet() });
  expect([(await pasted.state()).rules, await pasted.text('status')]).toEqual(['classic', 'A "B" <i>, your turn']);
  expect(await pasted.all('button', ([button]) => getComputedStyle(button).fontFamily)).toBe('Georgia, serif');
  expect(page.requests.filter((url) => !url.startsWith(site.origin))).toEqual([]);
});

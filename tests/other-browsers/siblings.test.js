import { startLounge } from '../support/lounge';
import { clickOn, ENGINES, settledBox } from '../support/other-engines';
import { eventually } from '../support/wait';

describe.each(ENGINES)('%s', (_, launch) => {
  let browser, lounge;
  beforeAll(async () => ([browser, lounge] = await Promise.all([launch(), startLounge()])));
  afterAll(() => Promise.all([browser.close(), lounge.stop()]));

  const GAME = `document.querySelector('main > :last-child')`;
  const state = () => browser.evaluate(`${GAME}.getState()`);
  const open = (tag, query) => browser.goto(`${lounge.origin}/embed/${tag}.html?fs-motion=0s&${query}`);

  const click = (selector, root = `${GAME}.shadowRoot`) => clickOn(browser, `${root}?.querySelector('${selector}')`);

  test.each([
    ['kick-shot', 'seed=1', ['[part~=play-button]', '[part~=turn-button]'], ({ turn }) => turn === 2],
    ['match-battle', 'seed=1', ['[data-cell="0"]', '[data-cell="1"]'], ({ wait, boss }) => wait < boss.skill.wait],
    ['battle-tans', 'puzzle=cat&no-timer', ['.tan3', '[part=board]'], ({ poses }) => poses[3].x > 5],
  ])('%s takes a move by mouse, and resumes', async (tag, query, presses, hasMoved) => {
    await open(tag, query);
    for (const selector of presses) await click(selector);
    await eventually(async () => hasMoved(await state()));
    const before = await state();
    await open(tag, query);
    expect(await state()).toEqual(before);
  });

  test('a pupil joins a class, is challenged, and drops a coin', async () => {
    const { code } = await lounge.openClass();
    const other = await lounge.join({ code, game: 'four-strength' });
    await open('four-strength', `lounge=..&class-code=${code}`);
    await eventually(() => other.last.class?.view.pupils.length === 2);
    other.send({ type: 'challenge', to: 2, terms: { kind: 'four', rules: 'straight' } });
    const inLounge = `${GAME}.shadowRoot.querySelector('fs-lounge').shadowRoot`;
    await click('[part~=confirm-button]', inLounge);
    await eventually(() => other.last.duel.view);
    other.send({ type: 'drop', ply: 0, column: 4 });
    const board = `${inLounge}.querySelector('four-strength')?.shadowRoot`;
    await eventually(() => browser.evaluate(`!!${board}?.querySelector('[part~=coin]')`));
    const { height } = await settledBox(browser, `${board}.querySelector('[part~=board]')`);
    const share = height / (await browser.evaluate('Math.min(innerWidth, innerHeight)'));
    const news = await browser.evaluate(`${inLounge}.querySelector('[role=status]').textContent`);
    expect([share > 0.5, news]).toEqual([true, expect.stringContaining('Playing with')]);
    await click('[data-cell="0"]', board);
    await eventually(() => other.last.duel.view.play.moves.length === 2);
    expect(other.last.duel.view.play.moves).toBe('41');
  });
});

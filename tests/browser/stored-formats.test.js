// A sample is never edited or made again: whatever a release stored must open whole in every later one.
import samples from '../fixtures/format-1.json';
import { openGame } from '../support/browser';
import { launch } from '../support/scorm';

describe.each(samples)('format 1 of $tag', ({ tag, goal, records, code, suspendData, state, scores, done }) => {
  const attributes = `goal="${goal}" goal-count="99"`;

  async function expectWhole(game) {
    await game.frame.waitForFunction(() => window.events.some(({ type }) => type === 'fs-progress'));
    expect([await game.state(), await game.scores(), (await game.events('fs-progress')).at(-1)]).toMatchObject([
      state,
      scores,
      { done },
    ]);
    expect(await game.events('fs-error')).toEqual([]);
  }

  test('opens from localStorage', async () => {
    await expectWhole(
      await openGame(attributes, { tag, before: `Object.assign(localStorage, ${JSON.stringify(records)})` }),
    );
  });

  test('opens from a save code', async () => {
    const game = await openGame(attributes, { tag });
    await game.call('importSave', code);
    await expectWhole(game);
  });

  test('opens from SCORM data', async () => {
    const query = `goal=${goal}&goal-count=99`;
    await expectWhole((await launch('1.2', { tag, query, saved: { suspend_data: suspendData } })).game);
  });
});

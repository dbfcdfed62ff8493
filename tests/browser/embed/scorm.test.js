import { readFileSync } from 'node:fs';
import { lab, openGame } from '../../support/browser';
import { engine } from '../../support/engine';
import { NO_SCORES, TIE, WIN_ACROSS } from '../../support/games';
import { launch, unzip } from '../../support/scorm';
import { eventually } from '../../support/wait';

describe.each(['1.2', '2004'])('SCORM %s', (version) => {
  test.each([
    ['a grandparent frame', false],
    ['an opener', true],
  ])('with the API in %s: launch, play, close, and resume on another device', async (_, popup) => {
    const options = { popup, query: 'goal=win&goal-count=2' };
    const first = await launch(version, options);
    for (const moves of [WIN_ACROSS, TIE, '445']) {
      await first.game.call('newGame');
      await first.game.play(moves);
    }
    await eventually(async () => (await first.bar()) === 'Win 2 games: 1 of 2');
    const visit = await first.close();
    expect(visit).toMatchObject({
      status: 'incomplete',
      score: '50',
      exit: 'suspend',
      data: expect.stringMatching(/^[\w-]{1,4096}$/),
    });
    expect(await first.page.evaluate('localStorage.length')).toBe(0);

    const second = await launch(version, { ...options, saved: visit.saved, device: await lab.newDevice() });
    expect([await second.game.moves(), await second.game.scores()]).toEqual([
      '445',
      { ...NO_SCORES, player1: 1, ties: 1 },
    ]);
    await second.game.play('5667');
    await eventually(async () => (await second.bar()) === 'Win 2 games: done!');
    const done = await second.close();
    expect(done).toMatchObject({ status: 'completed', score: '100' });
    if (version === '2004') expect(done.cmi).toMatchObject({ success_status: 'passed', score: { scaled: '1' } });
  });

  test('a visit with no move is incomplete, and has no grade', async () => {
    expect(await (await launch(version)).close()).toMatchObject({ status: 'incomplete', score: '' });
  });

  test('in review she sees that she is done, it goes on saving, and neither grade nor status falls', async () => {
    const saved =
      version === '1.2'
        ? { core: { lesson_status: 'completed', score: { raw: '80' } } }
        : { completion_status: 'completed', score: { raw: '80' } };
    const visit = await launch(version, { saved, mode: 'review', query: 'goal-count=5' });
    await visit.game.play(WIN_ACROSS);
    expect(await visit.bar()).toMatch(/^Finish 5 games: done!\s+You finished this before. Your mark stays.$/);
    expect(await visit.game.text('goal')).toBe('You’re done!');
    expect(await visit.close()).toMatchObject({
      status: 'completed',
      score: '80',
      data: expect.stringMatching(/^fs1_/),
    });
  });

  test('in browse mode it plays, is never done, and writes nothing but "browsed"', async () => {
    const visit = await launch(version, { mode: 'browse' });
    await visit.game.play(WIN_ACROSS);
    expect(await visit.bar()).toMatch(/1 of 1\s+This is a preview/);
    const writes = (await visit.close()).calls.filter(([verb]) => verb === 'SetValue');
    expect(writes).toEqual(version === '1.2' ? [['SetValue', 'cmi.core.lesson_status', 'browsed']] : []);
  });

  test("a second pupil on the same browser sees neither the first one's game nor localStorage's", async () => {
    await (await openGame()).play('77');
    const first = await launch(version);
    await first.game.play(WIN_ACROSS);
    await first.close();
    const { game } = await launch(version);
    expect([await game.moves(), await game.scores()]).toEqual(['', NO_SCORES]);
  });

  test('a failed commit is retried, shown while it keeps failing, and loses nothing', async () => {
    const visit = await launch(version);
    await visit.page.evaluate('lms.down = true');
    await visit.game.play(WIN_ACROSS);
    await eventually(async () => (await visit.bar()).includes('Not sent yet'));
    if (version === '1.2') await eventually(async () => (await visit.bar()).includes('Tell your teacher'));
    await visit.page.evaluate('lms.down = false');
    await eventually(async () => (await visit.bar()) === 'Finish 1 game: done!');
    const saved = { suspend_data: await visit.page.evaluate('lms.committed.suspend_data') };
    expect(await (await launch(version, { saved })).game.moves()).toBe(WIN_ACROSS);
  });

  test('each try at a puzzle is an interaction, and an objective is completed with its share', async () => {
    const visit = await launch(version, { query: 'activity=puzzles&goal=puzzles&goal-count=2&puzzles=win' });
    const { moves } = await visit.game.state();
    const [answer] = engine.puzzles().find((puzzle) => puzzle.moves === moves).answers;
    const wrong = [1, 2, 3].find((column) => column !== answer);
    await visit.game.play([wrong]);
    await visit.game.press('retry');
    await visit.game.play([answer]);
    const { cmi } = await visit.close();
    const read = (entry) => [entry.id, entry.student_response ?? entry.learner_response, entry.result];
    expect(Object.values(cmi.interactions).map(read)).toEqual([
      ['straight-win-1', `Puzzle 1 (win-1): column ${wrong}, wrong`, version === '1.2' ? 'wrong' : 'incorrect'],
      ['straight-win-1', `Puzzle 1 (win-1): column ${answer}, right (after a hint or a try)`, 'correct'],
    ]);
    expect(cmi.interactions[0].correct_responses[0].pattern).toBe(`column ${answer}`);
    expect(cmi.objectives[0].status ?? cmi.objectives[0].completion_status).toBe('incomplete');
  });

  test('the unit has an objective for each stop, sends first answers, and does not mark the first check', async () => {
    const { game, close } = await launch(version, { query: 'activity=unit' });
    await game.click('[aria-current=step]');
    for (let question = 0; question < 12; question++) {
      await game.until(async (element) => (await element.getState()).legalMoves.length);
      await game.play((await game.state()).legalMoves.slice(0, 1));
      await game.call('newGame');
    }
    await game.until(async (element) => (await element.getProgress()).done === 1);
    const { cmi, status, score } = await close();
    const responses = Object.values(cmi.interactions).map((entry) => entry.student_response ?? entry.learner_response);
    expect([status, score, responses.length]).toEqual(['incomplete', '0', 12]);
    expect(responses[0]).toMatch(/^First check, question 1 \([a-z-]+\): column \d, (right|wrong)$/);
    const [first] = Object.values(cmi.objectives);
    expect([first.id, first.status ?? first.completion_status]).toEqual(['first-check', 'completed']);
  });

  test('a save from a newer release is left alone', async () => {
    const visit = await launch(version, { saved: { suspend_data: 'fs2_abc' } });
    await visit.game.play('4');
    expect([await visit.game.note(), (await visit.close()).data]).toEqual([
      expect.stringMatching(/not being saved/),
      'fs2_abc',
    ]);
  });
});

test('with no LMS it plays, and says so', async () => {
  const files = unzip(readFileSync('dist/scorm/four-strength-scorm12.zip'));
  const game = await openGame('', { url: lab.server.add(files['index.html']) });
  await game.play(WIN_ACROSS);
  expect(await game.page.$eval('footer', ({ innerText }) => innerText)).toContain('No course found');
  await game.untilText('Finish 1 game: 1 of 1');
  expect([await game.text('status'), await game.page.evaluate('localStorage.length')]).toEqual(['Player 1 wins!', 0]);
});

test('the drop-in has no SCORM code', () => {
  expect(readFileSync('dist/four-strength.js', 'utf8')).not.toMatch(/suspend_data|API_1484_11/);
});

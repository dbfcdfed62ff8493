import fc from 'fast-check';
import { atLeastEarned, withEarned } from '../../../src/core/earned';
import { app as battleTans } from '../../../src/games/battle-tans/app';
import { app as fourStrength } from '../../../src/games/four-strength/app';
import { MARKING } from '../../../src/games/four-strength/progress';
import { app as kickShot } from '../../../src/games/kick-shot/app';
import { app as matchBattle } from '../../../src/games/match-battle/app';
import { marking } from '../../../src/runtime/marking';
import earnedMarks from '../../fixtures/earned-marks-1.json';
import resultsOnly from '../../fixtures/homework-results-1.json';
import { engine } from '../../support/engine';
import { forAll } from '../../support/property';
import { memoryStorage, runGame } from '../../support/runtime';

const APPS = Object.fromEntries([fourStrength, kickShot, matchBattle, battleTans].map((app) => [app.tag, app]));
const PUZZLES = { activity: 'puzzles', goal: 'puzzles' };

const openSample = ({ tag, props, records }) =>
  runGame(APPS[tag], { ...props }, { storage: memoryStorage({ ...records }) });

function markOf({ done, total, score }) {
  return `${done} of ${total}, ${score}`;
}

const markIn = (game) => markOf(game.eventsOf('fs-progress').at(-1));

function solve(game, { hinted } = {}) {
  if (hinted) game.press('hint');
  while (game.state().legalMoves.length) game.play(engine.hint(game.state().moves, game.state()).column);
  game.send({ type: 'new-game' });
  return game;
}

// The saves with results only hold no `earned` row. If one of them fails, a new deal or scoring has lowered the
// marks of pupils who have not opened their homework since: it needs a migration.
describe.each([...resultsOnly, ...earnedMarks])('the stored mark of $tag with $props', (sample) => {
  test('opens from storage and from a save code', () => {
    const fromCode = runGame(APPS[sample.tag], { ...sample.props });
    fromCode.send({ type: 'load-code', code: sample.code });
    expect([markIn(openSample(sample)), markIn(fromCode)]).toEqual(Array(2).fill(markOf(sample.progress)));
  });
});

test.each(earnedMarks)('the stored mark of $tag with $props stays when none of its work counts any more', (sample) => {
  const [key, text] = Object.entries(sample.records).find(([name]) => name.endsWith(':progress'));
  const records = { [key]: JSON.stringify({ format: 1, rows: { earned: JSON.parse(text).rows.earned } }) };
  expect(markIn(openSample({ ...sample, records }))).toBe(markOf(sample.progress));
});

test('a finished homework stays finished when a later deal asks for more, and other puzzles', () => {
  const [sample] = resultsOnly;
  const { storage, runtime } = openSample(sample);
  runtime.attend(false, false);
  const workOut = () => ({ goal: 'puzzles', done: 3, total: 8, score: 20 });
  const later = { ...fourStrength, ...marking({ ...MARKING, workOut }) };
  expect(markIn(runGame(later, { ...sample.props }, { storage }))).toBe('8 of 8, 66');
});

test('where any puzzles count, playing on with hints does not lower the mark', () => {
  const game = solve(solve(runGame(fourStrength, { ...PUZZLES, goalCount: 2 })));
  expect(markIn(solve(game, { hinted: true }))).toBe('2 of 2, 100');
});

test('choosing other rules in Settings does not lower it', () => {
  const game = solve(runGame(fourStrength, { ...PUZZLES, goalCount: 2 }));
  game.set({ activity: 'play' });
  game.send({ type: 'choose', setting: game.scene.settings().rules.setting, value: 'classic' });
  expect([game.state().rules, markIn(game)]).toEqual(['classic', '1 of 2, 50']);
});

test('a stricter scoring does not lower it, however the same list is written', () => {
  const game = runGame(fourStrength, { ...PUZZLES, puzzles: '112233; block; win', goalCount: 2, scoring: 'stars' });
  solve(game, { hinted: true });
  game.set({ scoring: 'first-try', puzzles: 'Win now, block; 112233' });
  expect(markIn(game)).toBe('1 of 2, 25');
});

test.each([{ puzzles: 'block' }, { firstPuzzle: 6 }, { rules: 'classic' }, { goal: 'win' }, { activity: 'daily' }])(
  'with %j it is another homework, and each keeps its own mark',
  (change) => {
    const props = { ...PUZZLES, puzzles: 'win', goalCount: 1 };
    const { storage } = solve(runGame(fourStrength, { ...props, scoring: 'stars' }), { hinted: true });
    const marks = [{ ...props, ...change }, props].map((asked) => markIn(runGame(fourStrength, asked, { storage })));
    expect(marks).toEqual(['0 of 1, 0', '1 of 1, 50']);
  },
);

test('a win over an easier opponent is no mark for a harder homework', () => {
  const sample = earnedMarks.find(({ props }) => props.level === 2);
  expect(markIn(openSample({ ...sample, props: { ...sample.props, level: 3 } }))).toBe('0 of 9, 0');
});

test('options that a host sets one by one earn nothing on the way', () => {
  const records = { 'battle-tans:["default",""]:progress': '{"format":1,"rows":{"solved":[1,1]}}' };
  const game = openSample({ tag: 'battle-tans', props: {}, records });
  game.set({ goal: 'puzzles' });
  game.set({ scoring: 'stars' });
  expect(markIn(game)).toBe('1 of 1, 50');
});

test('one pupil’s mark never reaches the next', () => {
  const game = solve(runGame(fourStrength, { ...PUZZLES, learner: 'ann' }));
  game.set({ learner: 'ben' });
  expect([markIn(game), Object.keys(game.storage.items).filter((key) => key.includes('ben'))]).toEqual([
    '0 of 1, 0',
    [],
  ]);
});

test('whatever is worked out in turn, each homework has the best that it has had', () => {
  const look = fc.record({ homework: fc.nat(2), done: fc.nat(5), score: fc.nat(100) });
  forAll(200, fc.array(look), (looks) => {
    let rows = {};
    looks.forEach(({ homework, ...worth }, at) => {
      rows = withEarned(rows, homework, { ...worth, total: 5 }, 3);
      const own = looks.slice(0, at + 1).filter((other) => other.homework === homework);
      const best = (field) => Math.max(...own.map((other) => other[field]));
      const nothing = { done: 0, total: 5, score: 0 };
      expect(atLeastEarned(rows, homework, nothing)).toEqual({ done: best('done'), total: 5, score: best('score') });
    });
  });
});

test('a save holds no more marks than the largest save allows for', () => {
  const game = solve(runGame(fourStrength, { ...PUZZLES }));
  for (let goalCount = 2; goalCount <= 30; goalCount++) {
    game.set({ goalCount });
    game.send({ type: 'close' });
  }
  expect(game.scene.rows.earned).toHaveLength(12 * 4);
});

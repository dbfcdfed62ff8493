import { app } from '../../../../src/games/four-strength/app';
import { LEEWAY, PATTERNS, skillsOf } from '../../../../src/games/four-strength/check/question';
import { LUCK } from '../../../../src/games/four-strength/check/record';
import { emptyPosition } from '../../../../src/games/four-strength/model/position';
import { SKILLS } from '../../../../src/games/four-strength/model/skills';
import stored from '../../../fixtures/check-1.json';
import { search } from '../../../support/engine';
import { NaiveSearch } from '../../../support/naive';
import { memoryStorage, runGame } from '../../../support/runtime';

const NOON = new Date(2027, 0, 11, 12).getTime();
const DAY = 86_400_000;

// Making a question is the slow part, so every test here meets the same taking.
const made = new Map();
function remembered(name, ...args) {
  const key = JSON.stringify([name, args]);
  return made.get(key) ?? made.set(key, search(name, ...args)).get(key);
}

function openCheck({ day = 0, ...ports } = {}, props = {}) {
  const game = runGame(
    app,
    { activity: 'check', ...props },
    {
      date: () => NOON + day * DAY,
      newId: () => 'a',
      searcher: {
        now: search,
        ask: (name, args, answer) => game.clock.after(1, () => answer(remembered(name, ...args))),
      },
      ...ports,
    },
  );
  game.clock.pass(10);
  return game;
}

function answer(game, right) {
  const { answers } = search('chance', game.scene.position);
  game.play(game.state().legalMoves.find((column) => answers.includes(column) === right));
}

function take(game, rightCount) {
  for (let at = 0; at < 12; at++) {
    answer(game, at < rightCount);
    game.runtime.call({ type: 'new-game' });
    game.clock.pass(10);
  }
}

const IS_RIGHT = {
  win: (at, column) => at.wins(column),
  block: (at, column) => !at.loses(column, 1),
  'avoid-gift': (at, column) => !at.loses(column, 1),
  fork: (at, column) => at.forces(column, 2),
  'stop-fork': (at, column) => !at.loses(column, 2),
  'win-in-three': (at, column) => at.forces(column, 3),
};

test.each(['straight', 'classic'])(
  'under %s rules, each question fits its pattern, and a naive search agrees',
  (rules) => {
    const questions = skillsOf(7).map((_, at) => search('question', emptyPosition(rules), 7, at));
    expect(questions.map(({ skill }) => skill).sort()).toEqual([...SKILLS, ...SKILLS].sort());
    for (const { skill, position, answers } of questions) {
      const at = new NaiveSearch(position.moves, rules);
      expect(answers).toEqual(at.open.filter((column) => IS_RIGHT[skill](at, column)));
      expect(answers).toHaveLength(PATTERNS[skill].right);
      expect(Math.abs(position.moves.length - PATTERNS[skill].coins)).toBeLessThanOrEqual(LEEWAY);
    }
  },
);

test('two pupils get different questions', () => {
  expect(openCheck({ newId: () => 'b' }).state().moves).not.toBe(openCheck().state().moves);
});

test('a right answer and a wrong one look, sound and count the same until the end', () => {
  const [right, wrong] = [true, false].map((isRight) => {
    const game = openCheck({}, { goal: 'finish' });
    expect(game.runtime.press('hint')).toMatchObject({ refused: 'not-offered' });
    answer(game, isRight);
    const { status, note, mood, threats, cheers, position, actions } = game.scene;
    expect(game.play(4)).toHaveProperty('refused');
    return [status, note, mood, threats, cheers, position.lines, actions, game.eventsOf('fs-progress').at(-1)];
  });
  expect(right).toEqual(wrong);
  expect(right.at(-1)).toMatchObject({ done: 1, total: 12, score: 0 });
});

test('a reload brings back the open question, and never one that was answered', () => {
  const storage = memoryStorage();
  const { moves } = openCheck({ storage }).state();
  const again = openCheck({ storage, newId: () => 'b' });
  expect(again.state().moves).toBe(moves);
  answer(again, false);
  expect(openCheck({ storage }).scene.status).toBe('Check: 2 of 12');
});

test('a question that is open in two tabs has one try', () => {
  const storage = memoryStorage();
  const tabs = [openCheck({ storage }), openCheck({ storage })];
  answer(tabs[0], false);
  answer(tabs[1], true);
  expect([tabs[1].eventsOf('fs-answer'), tabs[1].scene.status]).toEqual([[], 'Check: 2 of 12']);
});

test('"I don’t know yet" is an answer, and Next is never where it was', () => {
  const game = openCheck();
  const places = () => game.scene.actions.map(({ name }) => name);
  expect(places()).toEqual(['pass', 'next-place']);
  game.press('pass');
  expect([game.eventsOf('fs-answer'), game.scene.status]).toMatchObject([
    [{ column: 0, right: false }],
    'Check: 2 of 12',
  ]);
  game.clock.pass(10);
  answer(game, true);
  expect(places()).toEqual(['pass-place', 'next']);
});

test('the first and the latest result are kept, and only a rise beyond luck is called progress', () => {
  const storage = memoryStorage();
  const first = openCheck({ storage });
  take(first, 3);
  expect([first.eventsOf('fs-progress').at(-1), first.scene.actions]).toMatchObject([{ done: 12, score: 25 }, []]);
  const verdicts = [3 + LUCK, 4 + LUCK].map((count, later) => {
    const game = openCheck({ storage, day: later + 1 });
    game.press('retry');
    game.clock.pass(10);
    take(game, count);
    return [game.scene.status, game.scene.checks.map(({ day }) => day - first.scene.checks[0].day)];
  });
  expect(verdicts).toEqual([
    ['You did the check!', [0, 1]],
    ['Look how far you came!', [0, 2]],
  ]);
});

test('what was stored of a check, and of puzzles without a mark, opens', () => {
  const storage = memoryStorage({ ...stored });
  expect(openCheck({ storage }).scene.checks.map(({ right }) => right.join(''))).toEqual(['210000', '222111']);
  const game = runGame(
    app,
    { activity: 'puzzles', goal: 'puzzles', goalCount: 4, puzzles: 'win', scoring: 'stars' },
    { storage },
  );
  expect(app.progress(game.runtime.refresh())).toMatchObject({ done: 2, score: 25 });
});

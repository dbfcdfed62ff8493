import { app } from '../../../../src/games/four-strength/app';
import { CLAIMS } from '../../../../src/games/four-strength/lessons/claims';
import { LESSON_IDS } from '../../../../src/games/four-strength/lessons/lesson';
import { stepsOf } from '../../../../src/games/four-strength/lessons/steps';
import { columnOf, rowOf } from '../../../../src/games/four-strength/model/board';
import { parsePosition } from '../../../../src/games/four-strength/model/notation';
import { engine, search } from '../../../support/engine';
import { finishLesson, takeStep } from '../../../support/lessons';
import { NaiveSearch, naiveState, naiveWinningCells } from '../../../support/naive';
import { memoryStorage, runGame } from '../../../support/runtime';

const [CHILD, RIVAL] = [1, 2];

/** Every empty place, as "column,row", that would win for this player. */
function naivePlaces(moves, rules, player) {
  const { columns, fours } = new NaiveSearch(moves, rules);
  const wins = (x, y) =>
    fours[x][y].some((four) => four.every(([a, b]) => (a === x && b === y) || columns[a][b] === player));
  return columns.flatMap((column, x) =>
    [0, 1, 2, 3, 4, 5].filter((y) => y >= column.length && wins(x, y)).map((y) => `${x + 1},${y + 1}`),
  );
}

const placesOf = (threats) => threats.map(({ cell }) => `${columnOf(cell)},${rowOf(cell)}`);

/** What each of the coach's sentences says, in terms of a search that shares no code with the game. */
function truthOf(moves, rules) {
  const [now, before] = [moves, moves.slice(0, -1)].map((game) => new NaiveSearch(game, rules));
  const last = Number(moves.at(-1));
  const { winner } = naiveState(moves, rules);
  const spread = (under) =>
    [0, 1].map((axis) => new Set(naiveWinningCells(moves, under).map((cell) => cell[axis])).size);
  const ways = (player) => now.winningColumns(player).length;
  const rivalCouldTrap = (at) => at.open.some((column) => at.loses(column, 2) && !at.loses(column, 1));
  return {
    falls: () => moves.length === 1,
    stacks: () => moves[0] === moves[1],
    across: () => winner === CHILD && `${spread(rules)}` === '4,1',
    up: () => winner === CHILD && `${spread(rules)}` === '1,4',
    diagonal: () => winner === CHILD && `${spread(rules)}` === '4,4',
    'no-diagonal': () => !winner && `${spread('classic')}` === '4,4',
    three: () => now.mover === CHILD && ways(CHILD) === 1,
    gap: () => now.winningColumns(CHILD).some((at) => [at - 2, at].every((x) => now.columns[x][0] === CHILD)),
    'you-win': () => winner === CHILD,
    'rival-three': () => now.mover === CHILD && ways(RIVAL) === 1 && !ways(CHILD),
    'rival-wins': () => winner === RIVAL,
    blocked: () => before.wins(last, RIVAL) && !now.canForce(2),
    'out-of-reach': () => !ways(RIVAL) && naivePlaces(moves, rules, RIVAL).length === 1,
    gift: () => winner === RIVAL && moves.at(-1) === moves.at(-2),
    'no-gift': () => before.open.some((column) => before.loses(column, 1)) && !now.canForce(2),
    'can-trap': () => now.mover === CHILD && now.canForce(2) && !now.canForce(1),
    trap: () => ways(CHILD) === 2 && before.forces(last, 2),
    'one-blocked': () => before.winningColumns(CHILD).length === 2 && ways(CHILD) === 1,
    'rival-can-trap': () => now.mover === CHILD && rivalCouldTrap(now),
    'rival-trap': () => ways(RIVAL) === 2 && before.forces(last, 2),
    'trap-stopped': () => rivalCouldTrap(before) && !now.canForce(2),
    'can-plan': () => now.mover === CHILD && now.canForce(3) && !now.canForce(2),
    forcing: () => ways(CHILD) === 1 && !ways(RIVAL) && before.forces(last, 3),
    'then-trap': () => ways(CHILD) === 2 && before.forces(last, 2),
  };
}

const IS_RIGHT = {
  win: (at, column) => at.wins(column),
  block: (at, column) => at.wins(column, RIVAL) && !at.canForce(1) && !at.loses(column, 2),
  'avoid-gift': (at, column) => !at.loses(column, 1),
  fork: (at, column) => at.forces(column, 2) && !at.canForce(1),
  'stop-fork': (at, column) => !at.loses(column, 2),
  'win-in-three': (at, column) => at.forces(column, 3) && !at.canForce(2),
};

describe.each(['straight', 'classic'])('under %s rules', (rules) => {
  test.each(LESSON_IDS)('every claim and answer of the lesson %s is true', (lesson) => {
    const steps = stepsOf(lesson, rules);
    expect([...new Set(steps.map(({ stage }) => stage))]).toEqual(['watch', 'point', 'marked', 'alone']);
    for (const { stage, moves, claim, player } of steps) {
      const position = parsePosition(moves, rules);
      if (stage === 'watch') {
        expect({ claim, holds: truthOf(moves, rules)[claim]() }).toEqual({ claim, holds: true });
        // A planned or stopped trap is drawn where it would be.
        for (const threat of CLAIMS[claim](position).filter(({ stopped }) => !stopped && claim !== 'rival-can-trap'))
          expect(naivePlaces(moves, rules, threat.player)).toContain(placesOf([threat])[0]);
      } else if (stage === 'point') {
        const columns = naivePlaces(moves, rules, player).map((place) => place[0]);
        expect([1, 2]).toContain(new Set(columns).size);
        expect(columns).toHaveLength(new Set(columns).size);
      } else {
        const at = new NaiveSearch(moves, rules);
        const skill = lesson === 'rules' ? 'win' : lesson;
        const answers = at.open.filter((column) => IS_RIGHT[skill](at, column));
        expect({ moves, mover: at.mover, ...search('chance', position) }).toEqual({
          moves,
          mover: CHILD,
          skill,
          answers,
        });
      }
    }
  });

  test('all seven are finished in order, count toward the goal, and earn and cost nothing', () => {
    const game = runGame(app, { rules, activity: 'learn', goal: 'lessons', goalCount: 7 });
    for (const lesson of LESSON_IDS) {
      expect(game.scene.status).toBe(`${game.scene.t(lesson)}: watch`);
      finishLesson(game);
      if (lesson !== LESSON_IDS.at(-1)) game.press('next');
    }
    expect(game.eventsOf('fs-progress').map(({ done }) => done)).toEqual([0, 1, 2, 3, 4, 5, 6, 7]);
    expect(game.eventsOf('fs-progress').at(-1)).toMatchObject({ goal: 'lessons', score: 100, skills: { length: 7 } });
    expect([game.eventsOf('fs-answer'), game.eventsOf('fs-move')]).toEqual([[], []]);
    expect(Object.keys(game.scene.rows).sort()).toEqual(['earned', 'lessons', 'misses', 'step']);
  });
});

function atStage(stage, props, ports) {
  const game = runGame(app, { lesson: 'fork', ...props }, ports);
  while (game.scene.stage !== stage) takeStep(game);
  return game;
}

test('pointing drops no coin, shows where to look after a miss, and goes on only when both places are found', () => {
  const game = atStage('point');
  const point = (column) => {
    game.send({ type: 'press', column });
    const { note, threats, look = [], actions } = game.scene;
    return [note, placesOf(threats), look.length, actions.some(({ name }) => name === 'next'), game.state().moves];
  };
  expect([7, 1, 1, 5].map(point)).toEqual([
    ['Not there. Three coins are marked. Where does one more go?', [], 3, false, '33224'],
    ['Yes! One more.', ['1,1'], 0, false, '33224'],
    ['Yes! One more.', ['1,1'], 0, false, '33224'],
    ['You found both!', ['1,1', '5,1'], 0, true, '33224'],
  ]);
});

test('pointing under a place does not find it', () => {
  const game = atStage('point', { lesson: 'avoid-gift' });
  const moods = [1, 2].map((row) => (game.send({ type: 'press', column: 4, row }), game.scene.mood));
  expect(moods).toEqual(['wrong', 'right']);
});

test('a mark that needs one more coin says so', () => {
  expect(atStage('marked').scene.speech.text).toContain(
    'Column 3, row 1: you would win here, after a coin in column 5.',
  );
});

test("with activity=puzzles, the host's lesson comes first until it is finished or skipped", () => {
  const [props, storage] = [{ activity: 'puzzles', puzzles: 'block', lesson: 'block' }, memoryStorage()];
  const game = runGame(app, props, { storage });
  expect(game.scene.status).toBe('Block: watch');
  game.press('skip');
  expect([game.scene.status, runGame(app, props, { storage }).scene.status]).toEqual(Array(2).fill('Block: 1 of 20'));
});

test('the first try has the marks, a second the arrow too, and the last has neither', () => {
  const game = atStage('marked');
  expect([placesOf(game.scene.threats), game.scene.point]).toEqual([['3,1', '7,1'], undefined]);
  game.play(1);
  game.press('retry');
  expect(columnOf(game.scene.point)).toBe(5);
  while (game.scene.stage !== 'alone') takeStep(game);
  expect([game.scene.threats, game.scene.point]).toEqual([undefined, undefined]);
});

test('a lesson goes on after a reload from the step that was reached', () => {
  const storage = memoryStorage();
  const { steps } = atStage('marked', {}, { storage }).scene;
  expect(runGame(app, { activity: 'learn' }, { storage }).scene).toMatchObject({ status: 'Set a trap: try', steps });
});

test('the lesson that the host named is the one that counts', () => {
  const game = runGame(app, { lesson: 'Set a trap', goal: 'lessons' });
  game.send({ type: 'open-lesson', lesson: 'rules' });
  finishLesson(game);
  expect(game.scene.goal.done).toBe(0);
  game.press('next');
  finishLesson(game);
  expect(game.scene.goal).toMatchObject({ done: 1, skills: [{ id: 'lesson-fork', score: 100 }] });
});

test.each(['win-in-three', ' Win In Three ', 'win_in_three'])('lesson=%j opens it', (lesson) => {
  const game = runGame(app, { activity: 'learn', lesson });
  expect([game.scene.status, game.warnings]).toEqual(['Win in three: watch', []]);
});

test('an unknown lesson is named, and the rules open', () => {
  const game = runGame(app, { activity: 'learn', lesson: 'chess' });
  expect([game.scene.status, game.warnings]).toEqual(['Rules: watch', [expect.stringContaining('lesson="chess"')]]);
});

test('with Read aloud, each step of a lesson is spoken, and nothing else', () => {
  const game = runGame(app, { lesson: 'fork', readAloud: true });
  game.runtime.setCanSpeak(true);
  game.press('next');
  expect(game.spoken).toEqual(['Two stars, with room around.', 'Two ways to win: a trap!']);
});

describe('the map', () => {
  const openBlock = (game) =>
    game.send({ type: 'open-puzzles', among: game.scene.puzzles().filter(({ rung }) => rung === 'block') });
  const miss = (game) => {
    const { answers } = engine.puzzles().find(({ moves }) => moves === game.state().moves);
    game.play(answers.includes(1) ? 2 : 1);
    return game.scene.actions.find(({ primary }) => primary).name;
  };

  test("offers a skill's lesson before its first puzzle, which follows it", () => {
    const game = runGame(app);
    openBlock(game);
    finishLesson(game);
    game.press('next');
    expect(game.scene.status).toBe('Block: 1 of 20');
  });

  test('offers a skipped lesson again only after three misses in a row', () => {
    const game = runGame(app);
    openBlock(game);
    game.press('skip');
    const offered = [1, 2, 3].map(() => (openBlock(game), miss(game)));
    expect(offered).toEqual(['retry', 'retry', 'lesson']);
    openBlock(game);
    expect(game.scene.status).toBe('Block: watch');
    game.press('skip');
    expect(miss(game)).toBe('retry');
  });

  test('does not count misses that a right answer came between', () => {
    const game = runGame(app, { activity: 'puzzles', puzzles: 'block' });
    const missTwice = () => [1, 2].map(() => [miss(game), game.press('retry')][0]);
    missTwice();
    game.play(engine.hint(game.state().moves).column);
    game.press('next');
    expect(missTwice()).toEqual(['retry', 'retry']);
  });
});

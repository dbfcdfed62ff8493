import { chanceIn } from '../../../../src/games/four-strength/coach/chance';
import { reviewOf } from '../../../../src/games/four-strength/coach/review';
import { finish, withTable } from '../../../../src/games/four-strength/engine/solver';
import { parsePosition } from '../../../../src/games/four-strength/model/notation';
import { engine } from '../../../support/engine';
import { gameFromPicks, naiveColumns, NaiveSearch, quietGame } from '../../../support/naive';
import { anyRules, forAll, picks } from '../../../support/property';

const { hint, review, puzzles, solve, stateOf } = engine;
/** From this many coins the naive search reaches the end. Before that, results come from the tested solver. */
const NAIVE_FROM = 32;

/** 1, 0 or -1 for the player who makes this move. */
function resultOf(moves, column, rules) {
  if (moves.length >= NAIVE_FROM) return Math.sign(new NaiveSearch(moves, rules).scoreOf(column));
  const { status } = stateOf(moves + column, { rules });
  return status === 'playing' ? 0 - Math.sign(solve(moves + column, { rules })) : Number(status === 'won');
}

const bestResult = (moves, rules) =>
  Math.sign(moves.length >= NAIVE_FROM ? new NaiveSearch(moves, rules).score() : solve(moves, { rules }));
const makesTwoThreats = (search, column, player = search.mover) => {
  search.columns[column - 1].push(player);
  const count = search.winningColumns(player).length;
  search.columns[column - 1].pop();
  return count > 1;
};

function checkHint(moves, rules) {
  const { column, reason, proven } = hint(moves, { rules });
  const search = new NaiveSearch(moves, rules);
  const other = 3 - search.mover;
  const claims = {
    win: () => search.wins(column),
    block: () => search.wins(column, other),
    fork: () => makesTwoThreats(search, column) && search.forces(column, 2),
    'stop-fork': () => search.open.some((at) => makesTwoThreats(search, at, other)) && !search.loses(column, 2),
    'avoid-gift': () => search.open.some((at) => search.loses(at, 1)) && !search.loses(column, 1),
    'forced-win': () => search.forces(column, 3) || resultOf(moves, column, rules) === 1,
    build: () => search.open.includes(column),
  };
  expect({ reason, holds: claims[reason](), proven }).toEqual({ reason, holds: true, proven: reason !== 'build' });
  if (search.winningColumns().length) expect(reason).toBe('win');
  if (moves.length >= 16) expect(resultOf(moves, column, rules)).toBe(bestResult(moves, rules));
  return reason;
}

test('every hint is true, and from 16 coins on keeps the best result', () => {
  const reasons = new Set();
  forAll(
    1500,
    picks(18, 41),
    anyRules,
    (picked, rules) => void reasons.add(checkHint(quietGame(picked, rules), rules)),
  );
  forAll(30, picks(4, 17), anyRules, (picked, rules) => void reasons.add(checkHint(quietGame(picked, rules), rules)));
  forAll(500, picks(20, 40), anyRules, (picked, rules) => {
    const moves = gameFromPicks(picked, rules).slice(0, -1);
    if (moves.length >= 14) reasons.add(checkHint(moves, rules));
  });
  expect([...reasons].sort()).toEqual(['avoid-gift', 'block', 'build', 'forced-win', 'fork', 'stop-fork', 'win']);
});

test.each(['244634443626634322322366', '53535523326247442145766577347664'])(
  'in %s nobody is praised for stopping a trap that no safe move falls into',
  (moves) => {
    const search = new NaiveSearch(moves, 'classic');
    expect(search.open.filter((column) => search.loses(column, 2) && !search.loses(column, 1))).toEqual([]);
    expect(finish(withTable('classic', chanceIn(parsePosition(moves, 'classic')))).skill).toBe('avoid-gift');
  },
);

function checkVerdict(game, { ply, column, verdict, better, proven }, rules) {
  const moves = game.slice(0, ply - 1);
  const search = new NaiveSearch(moves, rules);
  const threatened = search.winningColumns(3 - search.mover).length > 0;
  const avoidable = () => search.loses(column, 1) && better.every((other) => !search.loses(other, 1));
  // Proving an early result again would take the solver too long for a test.
  const solvable = moves.length >= 14;
  const claims = {
    'missed-win': () => !search.wins(column) && better.every((other) => search.wins(other)),
    'missed-block': () => threatened && avoidable(),
    gift: () => !threatened && avoidable(),
    mistake: () => !solvable || better.every((other) => resultOf(moves, other, rules) > resultOf(moves, column, rules)),
    good: () => !solvable || resultOf(moves, column, rules) === bestResult(moves, rules),
    unknown: () => moves.length < 16 && (!better.length || !solvable || resultOf(moves, column, rules) < 0),
  };
  expect({ moves, verdict, holds: claims[verdict]() }).toEqual({ moves, verdict, holds: true });
  expect([column, proven]).toEqual([Number(game[ply - 1]), verdict !== 'unknown']);
  if (verdict !== 'unknown') expect(better.length > 0).toBe(verdict !== 'good');
  if (search.winningColumns().length && !search.wins(column)) expect(verdict).toBe('missed-win');
  return verdict;
}

test('every verdict is true', () => {
  const verdicts = new Set();
  forAll(24, picks(0, 30), picks(42, 42), anyRules, (careful, careless, rules) => {
    const game = gameFromPicks(careless, rules, quietGame(careful, rules));
    const judgements = review(game, { rules });
    expect(judgements.map(({ ply }) => ply)).toEqual([...game].map((_, index) => index + 1));
    for (const judgement of judgements) verdicts.add(checkVerdict(game, judgement, rules));
  });
  expect([...verdicts].sort()).toEqual(['gift', 'good', 'missed-block', 'missed-win', 'mistake', 'unknown']);
});

test('every verdict on the last moves of a thousand games is true', () => {
  forAll(1000, picks(30, 38), picks(2, 2), anyRules, (careful, careless, rules) => {
    const game = gameFromPicks(careless, rules, quietGame(careful, rules));
    for (const judgement of finish(withTable(rules, reviewOf(parsePosition(game, rules), game.length - 1))))
      checkVerdict(game, judgement, rules);
  });
});

describe.each(['straight', 'classic'])('the %s puzzles', (rules) => {
  const all = puzzles({ rules });

  test('are twenty of each skill, in rising order, uncluttered at first, with no twins', () => {
    const skills = ['win', 'block', 'avoid-gift', 'fork', 'stop-fork', 'win-in-three'];
    expect(all.map(({ skill }) => skill)).toEqual(skills.flatMap((skill) => Array(20).fill(skill)));
    expect(
      Math.max(...all.filter((_, index) => index % 20 === 0).map(({ moves }) => moves.length)),
    ).toBeLessThanOrEqual(12);
    const boards = all
      .map(({ moves }) => naiveColumns(moves))
      .map((columns) => [columns.join('|'), columns.reverse().join('|')].sort()[0]);
    expect([new Set(boards).size, new Set(all.map(({ id }) => id)).size]).toEqual([120, 120]);
  });

  test('get a hint about their own skill', () => {
    expect(all.map(({ moves }) => hint(moves, { rules }).reason)).toEqual(
      all.map(({ skill }) => skill.replace('win-in-three', 'forced-win')),
    );
  });

  test('have exactly the answers that a naive search finds', () => {
    for (const { id, skill, moves, answers } of all) {
      const search = new NaiveSearch(moves, rules);
      const right = {
        win: (column) => search.wins(column),
        block: (column) => search.wins(column, 3 - search.mover) && !search.loses(column, 1),
        'avoid-gift': (column) => !search.loses(column, 1),
        fork: (column) => search.forces(column, 2) && makesTwoThreats(search, column),
        'stop-fork': (column) => !search.loses(column, 2),
        'win-in-three': (column) => search.forces(column, 3) && !search.canForce(2),
      };
      expect({ id, answers }).toEqual({ id, answers: search.open.filter(right[skill]) });
      expect(answers.length).toBeGreaterThan(0);
      expect(answers.length).toBeLessThan(search.open.length);
    }
  });
});

import fc from 'fast-check';
import * as random from '../../../../src/core/random';
import { LADDER } from '../../../../src/games/match-battle/model/bosses';
import { readBosses } from '../../../../src/games/match-battle/model/read-bosses';
import * as fights from '../../../../src/games/match-battle/model/fight';
import * as game from '../../../../src/games/match-battle/model/game';
import * as grids from '../../../../src/games/match-battle/model/grid';
import { bestPlan } from '../../../../src/games/match-battle/model/plan';
import { describeContract } from '../../../support/contract';
import { fighters } from '../../../support/match-battle';
import { forAll, picks } from '../../../support/property';

const { matchBattle, EXTRA_MOVE } = game;
const { SWAPS, ICONS } = grids;
const { playSwap, sum, MAX_ROUNDS } = fights;
const setups = fc.record({ boss: fc.constantFrom(...LADDER), seed: fc.nat() });
const legalMoves = (fight) => [...SWAPS.keys(), ...(fights.extraMoveRefusal(fight) ? [] : [EXTRA_MOVE])];

describeContract(matchBattle, { setups, legalMoves, longest: 400 });

const SWEEP = { name: 'sweep', wait: 5, attack: [5, 5, 5, 5, 5], defence: [0, 0, 0, 0, 0] };
const gridOf = (text) => [...text.replaceAll(' ', '')].map((letter) => ICONS['hewd'.indexOf(letter)]);
// h heart, e energy, w sword, d shield. Swapping the first two cells of this grid matches nothing.
const QUIET = gridOf('hehew wdwdh hehew wdwdh hehew wdwdh');
const fightWith = (changes) => ({
  ...fights.startFight({ name: 'b', health: 30, skills: [SWEEP] }, 1),
  grid: QUIET,
  ...changes,
});

test("the brief's example: the boss takes 2 and the player 20, and then the bars clear", () => {
  const { state } = playSwap(fightWith({ wait: 1, attack: [2, 0, 0, 0, 0], defence: [0, 5, 0, 0, 0] }), [0, 1]);
  expect(state).toMatchObject({
    bossHealth: 28,
    health: 30,
    round: 2,
    wait: 5,
    attack: [0, 0, 0, 0, 0],
    defence: [0, 0, 0, 0, 0],
  });
});

test('a swap with no match is a move, and stays', () => {
  expect(playSwap(fightWith({}), [0, 1]).state).toMatchObject({
    wait: 4,
    skill: SWEEP,
    grid: ['energy', 'heart', ...QUIET.slice(2)],
  });
});

test('a crossing cell counts once, each icon for its own column, and a run does not wrap', () => {
  const grid = gridOf('hwhee wwwdh hwhee edwdh hehew wdwdh');
  const cells = grids.matchedCells(grid);
  expect([cells, fights.collect(fightWith({ grid }), cells).attack]).toEqual([
    [1, 5, 6, 7, 11],
    [1, 3, 1, 0, 0],
  ]);
  expect(grids.matchedCells(gridOf('hehww wdwdh hehew wdwdh hehew wdwdh'))).toEqual([]);
});

test('zero health loses, and a double knockout goes to the child', () => {
  const end = (attack) => playSwap(fightWith({ wait: 1, health: 3, attack }), [0, 1]).state;
  expect([end([0, 0, 0, 0, 0]), end([30, 0, 0, 0, 0])]).toMatchObject([
    { status: 'lost', health: 0 },
    { status: 'won', health: 0 },
  ]);
});

test('ten energy buys one extra move, once a round', () => {
  const { state } = matchBattle.play(fightWith({ energy: 25 }), EXTRA_MOVE);
  expect(state).toMatchObject({ energy: 15, wait: 6 });
  expect([state, fightWith({ energy: 9 })].map((fight) => matchBattle.play(fight, EXTRA_MOVE).refused)).toEqual([
    'already-bought',
    'not-enough-energy',
  ]);
});

test('the grid is always full and settled, survivors fall in order, and the counts add up', () => {
  const hasRun = (grid) =>
    grid.some(
      (icon, at) =>
        (at % 5 < 3 && grid[at + 1] === icon && grid[at + 2] === icon) ||
        (grid[at + 5] === icon && grid[at + 10] === icon),
    );
  const column = (grid, x, without = []) => grid.filter((_, at) => at % 5 === x && !without.includes(at)).join();
  forAll(60, setups, picks(30, 30), (setup, picked) => {
    let fight = matchBattle.start(setup);
    for (const pick of picked) {
      expect([fight.grid.filter((icon) => ICONS.includes(icon)).length, hasRun(fight.grid)]).toEqual([30, false]);
      if (fight.status !== 'playing') break;
      const { state, facts } = matchBattle.play(fight, pick % SWAPS.length);
      const count = (icon) =>
        sum(facts.map(({ cells = [], fight: { grid } }) => cells.filter((cell) => grid[cell] === icon).length));
      const settled = facts.find(({ type }) => type === 'battle')?.fight ?? state;
      expect([settled.health, settled.energy, sum(settled.attack), sum(settled.defence), settled.wait]).toEqual([
        Math.min(50, fight.health + count('heart')),
        fight.energy + count('energy'),
        sum(fight.attack) + count('sword'),
        sum(fight.defence) + count('shield'),
        fight.wait - 1,
      ]);
      facts.forEach(({ cells, fight: { grid } }, index) => {
        const next = (facts[index + 1]?.fight ?? state).grid;
        if (cells) expect([0, 1, 2, 3, 4].every((x) => column(next, x).endsWith(column(grid, x, cells)))).toBe(true);
      });
      fight = state;
    }
  });
});

test("a hint's swap gives at least what it says", () => {
  forAll(200, setups, (setup) => {
    const fight = { ...matchBattle.start(setup), health: 20 };
    const { swap, reason, amount } = bestPlan(fight);
    const { state } = playSwap(fight, swap);
    const [was, is] = [fight, state].map(fights.damageOf);
    const gains = {
      shield: sum(was.taken) - sum(is.taken),
      sword: sum(is.dealt) - sum(was.dealt),
      heart: state.health - 20,
      energy: state.energy,
      prepare: 0,
    };
    expect(gains[reason]).toBeGreaterThanOrEqual(amount);
  });
});

test('any match beats the first boss and not the last, which planning does; all long before the round limit', () => {
  const fight = fighters({ ...random, ...fights, ...game, ...grids, bestPlan });
  const wins = (player, boss) => {
    const ends = Array.from({ length: 40 }, (_, seed) => fight(player, boss, seed));
    expect(Math.max(...ends.map(({ round }) => round))).toBeLessThan(MAX_ROUNDS / 4);
    return ends.filter(({ status }) => status === 'won').length / ends.length;
  };
  expect(wins('matcher', LADDER[0])).toBeGreaterThanOrEqual(0.8);
  expect(wins('matcher', LADDER[4])).toBeLessThanOrEqual(0.25);
  expect(wins('planner', LADDER[4])).toBeGreaterThanOrEqual(0.6);
});

const MOTH = { name: 'Moth', health: 30, skills: [SWEEP] };

test.each([
  ['bosses must be a list of 1 to 12 items.', Array(1e6)],
  ['bosses[0].health must be a whole number from 1 to 999.', [{ ...MOTH, health: 0 }]],
  ['bosses[0].skills[0].wait must be a whole number from 3 to 6.', [{ ...MOTH, skills: [{ ...SWEEP, wait: 7 }] }]],
  ['bosses[0].skills[0].attack must be a list of 5 items.', [{ ...MOTH, skills: [{ ...SWEEP, attack: [1] }] }]],
  ['bosses[1].name must be different from the others.', [MOTH, { ...MOTH, name: 'moth' }]],
])('%s', (message, bosses) => expect(readBosses(bosses).message).toBe(message));

test('"defense" is read as "defence", and any other value is refused by name', () => {
  expect(readBosses(JSON.parse(JSON.stringify([MOTH]).replace('defence', 'defense')))).toEqual([MOTH]);
  forAll(300, fc.jsonValue(), (value) =>
    expect(readBosses([{ ...MOTH, skills: [value] }]).message).toMatch(/^bosses\[0\]\.skills\[0\]/),
  );
});

test('the hint never gives up a fight that another swap is sure to save', () => {
  const survives = (fight, swap) => {
    const grid = grids.swapped(fight.grid, swap);
    const after = fights.collect({ ...fight, grid }, grids.matchedCells(grid));
    const { taken, dealt } = fights.damageOf(after);
    return sum(taken) < after.health || sum(dealt) >= after.bossHealth;
  };
  let closeCalls = 0;
  forAll(300, setups, fc.nat(2), ({ boss, seed }, short) => {
    const start = fights.startFight(boss, seed);
    const fight = { ...start, wait: 1, health: Math.max(1, sum(start.skill.attack) - short) };
    if (!SWAPS.some((swap) => survives(fight, swap))) return;
    closeCalls++;
    expect(survives(fight, bestPlan(fight).swap)).toBe(true);
  });
  expect(closeCalls).toBeGreaterThan(50);
});

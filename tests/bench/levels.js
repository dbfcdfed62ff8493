// Seeded matches between the levels and a novice. Arguments: games a pairing, then the levels to play.
import { percentile, printMachine, printTable } from './measure.js';
import { playersOf } from '../support/players.js';
import { importSource } from './source.js';

const engine = await importSource('games/four-strength/engine-entry', 'core/random');
const { level, novice, match } = playersOf(engine);
const [games = 200, ...chosen] = process.argv.slice(2).map(Number);

function row(rules, number) {
  const count = number === 6 ? Math.ceil(games / 8) * 2 : games;
  const times = [];
  const timed =
    (seed) =>
    (...position) => {
      const start = performance.now();
      const column = level(number, seed)(...position);
      times.push(performance.now() - start);
      return column;
    };
  const winners = (pair) => Array.from({ length: count }, (_, seed) => match(...pair(seed), rules).winner);
  const record = (results, side) =>
    [side, null, 3 - side].map((winner) => results.filter((result) => result === winner).length).join('–');

  const againstNovice = winners((seed) => [novice(engine.randomFrom(seed)), timed(seed)]);
  const below = (pair, side) => (number > 1 ? record(winners(pair), side) : '');
  return {
    Rules: rules,
    Level: number,
    Games: count,
    'Novice, moving first, wins': `${Math.round((100 * againstNovice.filter((winner) => winner === 1).length) / count)}%`,
    'First against the level below': below((seed) => [timed(seed), level(number - 1, seed + count)], 1),
    'Second against it': below((seed) => [level(number - 1, seed + count), timed(seed)], 2),
    'Search, 99th percentile, ms': percentile(times, 0.99).toFixed(0),
    'Slowest, ms': percentile(times, 1).toFixed(0),
  };
}

printMachine('records are won–tied–lost');
printTable(
  ['straight', 'classic'].flatMap((rules) =>
    (chosen.length ? chosen : [1, 2, 3, 4, 5, 6]).map((number) => row(rules, number)),
  ),
);

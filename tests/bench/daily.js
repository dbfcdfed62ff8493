// Simulated learners play Today's five on real puzzles: where each settles, and how long a puzzle takes to make.
import { LEARNERS, playDays, shareRight } from '../support/learners.js';
import { percentile, printMachine, printTable } from './measure.js';
import { importSource } from './source.js';

const modules = ['daily/choose', 'daily/ability', 'coach/record', 'thoughts', 'engine/solver', 'model/position'];
const game = await importSource('core/random', ...modules.map((path) => `games/four-strength/${path}`));
const DAYS = Number(process.argv[2] ?? 40);
const SETTLING_DAYS = 10;

function row(rules, learner) {
  const times = [];
  const puzzleFor = (order, count) => {
    const start = performance.now();
    const position = game.finish(game.thoughts.nextPuzzle(game.emptyPosition(rules), order, `${learner} ${count}`, []));
    times.push(performance.now() - start);
    const { answers } = game.finish(game.thoughts.chance(position));
    return { coins: position.moves.length, rightShare: answers.length / game.legalColumns(position).length };
  };
  const settled = playDays(game, LEARNERS[learner], DAYS, game.randomFrom(1), puzzleFor).slice(5 * SETTLING_DAYS);
  return {
    Rules: rules,
    Learner: learner,
    'Right at the first try': `${Math.round(100 * shareRight(settled))}%`,
    'Skills met': new Set(settled.map(({ skill }) => skill)).size,
    'Making one, median / 99th percentile, ms': [0.5, 0.99]
      .map((part) => percentile(times, part).toFixed(0))
      .join(' / '),
  };
}

printMachine(`days ${SETTLING_DAYS + 1} to ${DAYS}`);
printTable(['straight', 'classic'].flatMap((rules) => Object.keys(LEARNERS).map((learner) => row(rules, learner))));

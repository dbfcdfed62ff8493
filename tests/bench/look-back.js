// A novice's losses to levels 3 to 5: how often there is a turning point, and how long Look back takes to find it.
import { playersOf } from '../support/players.js';
import { percentile, printMachine, printTable } from './measure.js';
import { importSource } from './source.js';

const source = await importSource(
  'games/four-strength/engine-entry',
  'games/four-strength/thoughts',
  'games/four-strength/engine/solver',
  'games/four-strength/model/notation',
  'core/random',
);
const { novicesLosses } = playersOf(source);
const LOSSES = Number(process.argv[2] ?? 300);

/** In CPU time, which other programs disturb less than the clock. */
function timed(times, work) {
  const start = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(start);
  times.push((user + system) / 1000);
  return result;
}

function row(rules) {
  const times = [];
  const stories = novicesLosses(LOSSES, rules, source.randomFrom).map((moves) =>
    timed(times, () => source.finish(source.thoughts.story(source.parsePosition(moves, rules), 1))),
  );
  const share = (holds) => `${((100 * stories.filter(({ slips }) => holds(slips)).length) / LOSSES).toFixed(1)}%`;
  return {
    Rules: rules,
    Losses: LOSSES,
    'Turning point proved': share(([first]) => first?.saves),
    'With a later slip too': share((slips) => slips.length > 1),
    'Only a slip': share(([first]) => first && !first.saves),
    Neither: share((slips) => !slips.length),
    'CPU ms: median / 99th percentile': [0.5, 0.99].map((part) => percentile(times, part).toFixed(0)).join(' / '),
  };
}

printMachine();
printTable(['straight', 'classic'].map(row));

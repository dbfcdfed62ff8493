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

function timed(times, work) {
  const start = performance.now();
  const result = work();
  times.push(performance.now() - start);
  return result;
}

function row(rules) {
  const [pointTimes, storyTimes] = [[], []];
  const points = novicesLosses(LOSSES, rules, source.randomFrom).map((moves) => {
    timed(storyTimes, () => source.finish(source.thoughts.story(source.parsePosition(moves, rules), 1)));
    return timed(pointTimes, () => source.turningPoint(moves, { rules }));
  });
  const share = (holds) => `${((100 * points.filter(holds).length) / LOSSES).toFixed(1)}%`;
  const spread = (times) => [0.5, 0.99].map((part) => percentile(times, part).toFixed(0)).join(' / ');
  return {
    Rules: rules,
    Losses: LOSSES,
    'Proved to save': share((point) => point?.saves),
    'Only safer': share((point) => point && !point.saves),
    None: share((point) => !point),
    '`turningPoint`, median / 99th percentile, ms': spread(pointTimes),
    'All of Look back, ms': spread(storyTimes),
  };
}

printMachine();
printTable(['straight', 'classic'].map(row));

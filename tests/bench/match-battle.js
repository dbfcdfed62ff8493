// Seeded fights of two simulated players against each built-in boss.
import { fighters } from '../support/match-battle.js';
import { printTable } from './measure.js';
import { importSource } from './source.js';

const model = await importSource(
  'core/random',
  ...['game', 'grid', 'fight', 'plan', 'bosses'].map((file) => `games/match-battle/model/${file}`),
);
const fight = fighters(model);
const count = Number(process.argv[2] ?? 1000);

printTable(
  model.LADDER.map((boss) => {
    const [matcher, planner] = ['matcher', 'planner'].map((player) =>
      Array.from({ length: count }, (_, seed) => fight(player, boss, seed)),
    );
    const wins = (fights) => `${Math.round((100 * fights.filter(({ status }) => status === 'won').length) / count)}%`;
    const rounds = (planner.reduce((sum, { round }) => sum + round, 0) / count).toFixed(1);
    return {
      Boss: boss.name,
      Health: boss.health,
      'Any match wins': wins(matcher),
      'Planning wins': wins(planner),
      "Planner's rounds": rounds,
    };
  }),
);

// Seeded matches of Kick Shot: are the sides even, and does the computer play better than chance?
import { playMatch, randomCards, summary } from '../support/kick-shot.js';
import { printTable } from './measure.js';
import { importSource } from './source.js';

const model = await importSource(
  'core/random',
  ...['game', 'legal-moves', 'computer'].map((file) => `games/kick-shot/model/${file}`),
);
const matches = Number(process.argv[2] ?? 50_000);
const players = { computer: model.computerMove, random: randomCards(model.randomFrom(1)) };

printTable(
  [
    ['junior', 'random', 'random'],
    ['warm-up', 'random', 'random'],
    ['warm-up', 'computer', 'computer'],
    ['warm-up', 'random', 'computer'],
  ].map(([mode, one, two]) => {
    const play = (_, seed) => ({
      goals: playMatch(model, { mode, seed: model.seedFrom(`${seed}`) }, [players[one], players[two]]).goals,
    });
    const { first, second, draws, goals } = summary(Array.from({ length: matches }, play));
    const percent = (value) => `${value.toFixed(1)}%`;
    return {
      Mode: mode,
      Players: `${one}, ${two}`,
      'Player 1 wins': percent(first),
      'Player 2 wins': percent(second),
      Draws: percent(draws),
      Goals: goals.toFixed(2),
    };
  }),
);

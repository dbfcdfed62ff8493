// The game as a host sees it.
import type { Match } from '../../core/match';
import { isTimesRow, timesIn } from './model/best-times';
import { FIGURE_IDS, figureOf, gradeOf } from './model/figures';
import type { BattleTansTypes } from './model/game';
import { figureName } from './piece-words';
import type { GameState, PuzzleInfo, Scores } from './public-types';
import type { Snapshot } from './types';

export function describe({
  state: { puzzles, index, poses, ms, hinted, won },
  canceled,
}: Match<BattleTansTypes>): GameState {
  return {
    status: canceled ? 'canceled' : won ? 'won' : 'playing',
    // Copies, so that a host cannot reach into the game.
    puzzles: [...puzzles],
    puzzle: puzzles[index],
    solved: index + Number(won),
    poses: poses.map((pose) => ({ ...pose })),
    elapsed: ms,
    hinted,
  };
}

export function scoresOf({ scores, rows }: Snapshot): Scores {
  const { singles = 0, fives = 0, canceled = 0 } = scores.totals;
  const timed = Object.keys(rows).filter(isTimesRow);
  return { singles, fives, canceled, best: Object.fromEntries(timed.map((row) => [row, timesIn(rows, row)])) };
}

export function puzzleInfos({ t }: Snapshot): PuzzleInfo[] {
  return FIGURE_IDS.map((id) => ({ id, name: figureName(t, id), grade: gradeOf(id), solution: figureOf(id) }));
}

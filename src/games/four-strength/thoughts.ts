// Everything that needs search. The build bundles this file apart, so that it can run in a worker.
import { chanceIn, defence, playOut, winsWithin, type Chance } from './coach/chance';
import { adviceFor } from './coach/hint';
import { soundMoves } from './coach/review';
import { storyOf } from './coach/story';
import { makeQuestion } from './check/question';
import { nextPuzzle } from './daily/make-puzzle';
import { computerMove } from './engine/levels';
import { withTable, type Thought } from './engine/solver';
import type { Position } from './model/position';

type About<Args extends unknown[], Result> = (position: Position, ...args: Args) => Thought<Result>;

function about<Args extends unknown[], Result>(think: About<Args, Result>): About<Args, Result> {
  return (position, ...args) => withTable(position.rules, think(position, ...args));
}

function* chances(positions: Position[]): Thought<(Chance | undefined)[]> {
  const found = [];
  for (const position of positions) found.push(yield* about(chanceIn)(position));
  return found;
}

export const thoughts = {
  move: about(computerMove),
  advice: about(adviceFor),
  chance: about(chanceIn),
  chances,
  playOut: about(playOut),
  defence: about(defence),
  winsWithin: about(winsWithin),
  soundMoves: about(soundMoves),
  story: about(storyOf),
  nextPuzzle: about(nextPuzzle),
  question: about(makeQuestion),
};

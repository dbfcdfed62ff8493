import type { BoardContents } from '../../src/board/contents';
import { giftsIn } from '../../src/games/four-strength/coach/chance';
import { reasonFor, type Threat } from '../../src/games/four-strength/coach/marks';
import { losesAtOnce } from '../../src/games/four-strength/coach/threats';
import { finish } from '../../src/games/four-strength/engine/solver';
import { landingCell, otherPlayer, type Board } from '../../src/games/four-strength/model/board';
import { legalColumns, playerToMove, type Position } from '../../src/games/four-strength/model/position';
import type { Skill } from '../../src/games/four-strength/model/skills';
import { thoughts } from '../../src/games/four-strength/thoughts';

/** The answer to a position, as the game would judge it. */
export interface Solution {
  /** Missing where no one skill decides. */
  skill?: Skill;
  columns: number[];
  /** Where No gifts decides: the columns that would be one. */
  gifts?: number[];
  /** Arrows where those coins would land, and the reason for the first of them. */
  drawn: Partial<BoardContents>;
}

export function drawnThreats(threats: Threat[]): Partial<BoardContents> {
  return { rings: threats.map(({ cell }) => ({ cell, sign: '!' })), reasons: threats.flatMap(({ lines }) => lines) };
}

export function solutionOf(position: Position): Solution {
  const chance = finish(thoughts.chance(position));
  const columns = [...(chance?.answers ?? finish(thoughts.soundMoves(position)))].sort();
  const arrows = columns.map((column) => landingCell(position.board, column));
  const threats = chance ? reasonFor(position, chance.skill, columns[0]) : [];
  return {
    skill: chance?.skill,
    columns,
    gifts: giftsIn(position, chance),
    drawn: { arrows, ...drawnThreats(threats) },
  };
}

export function losesAnyway(position: Position): boolean {
  return legalColumns(position).every((column) => losesAtOnce(position, column));
}

/** The board as pupils see it in a puzzle: whoever is to move has the stars. */
export function asPuzzle(position: Position): Board {
  return playerToMove(position) === 1 ? position.board : position.board.map((owner) => owner && otherPlayer(owner));
}

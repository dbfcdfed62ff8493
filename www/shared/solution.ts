import { reasonFor, type Threat } from '../../src/games/four-strength/coach/marks';
import { losesAtOnce } from '../../src/games/four-strength/coach/threats';
import { finish } from '../../src/games/four-strength/engine/solver';
import { landingCell } from '../../src/games/four-strength/model/board';
import { legalColumns, type Position } from '../../src/games/four-strength/model/position';
import type { Skill } from '../../src/games/four-strength/model/skills';
import { thoughts } from '../../src/games/four-strength/thoughts';

/** The answer to a position, as the game would judge it. */
export interface Solution {
  /** Missing where no one skill decides. */
  skill?: Skill;
  columns: number[];
  /** Where those coins would land. */
  answers: number[];
  /** The reason for the first of them. */
  threats: Threat[];
}

export function solutionOf(position: Position): Solution {
  const chance = finish(thoughts.chance(position));
  const columns = [...(chance?.answers ?? finish(thoughts.soundMoves(position)))].sort();
  return {
    skill: chance?.skill,
    columns,
    answers: columns.map((column) => landingCell(position.board, column)),
    threats: chance ? reasonFor(position, chance.skill, columns[0]) : [],
  };
}

export function losesAnyway(position: Position): boolean {
  return legalColumns(position).every((column) => losesAtOnce(position, column));
}

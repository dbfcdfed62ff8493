// What the attributes of a board that stands alone come to. No DOM.
import { CELLS } from '../../../board/geometry';
import { isRefused, type Refused } from '../../../core/errors';
import type { OptionReader } from '../../../core/option-reader';
import { RULES } from '../model/board';
import { readPosition } from '../model/notation';
import { emptyPosition, positionsOf, type Position } from '../model/position';
import { readMarks } from './marks';

export interface Diagram {
  shown: Position;
  /** The number of moves in the whole game. */
  length: number;
  marks: number[];
  replay: boolean;
  interactive: boolean;
  theme: string;
  faults: Refused[];
}

type Attributes = Partial<Record<'position' | 'rules' | 'marks' | 'ply' | 'replay' | 'interactive' | 'theme', unknown>>;

/** A bad position gives an empty board that takes no move, so that no reader answers a wrong exercise. */
export function readDiagram(attributes: Attributes, read: OptionReader): Diagram {
  const rules = read.choice('rules', attributes.rules, RULES);
  const game = readPosition(String(attributes.position ?? ''), rules);
  const marks = readMarks(attributes.marks);
  const whole = isRefused(game) ? emptyPosition(rules) : game;
  const { length } = whole.moves;
  const ply = read.wholeNumber('ply', attributes.ply, 0, CELLS, length);
  return {
    shown: ply < length ? positionsOf(whole)[ply] : whole,
    length,
    marks: isRefused(marks) ? [] : marks,
    replay: read.flag('replay', attributes.replay),
    interactive: read.flag('interactive', attributes.interactive) && !isRefused(game),
    theme: read.choice('theme', attributes.theme, ['light', 'dark', 'auto']),
    faults: [isRefused(game) && { ...game, refused: 'invalid-position' }, marks].filter(isRefused),
  };
}

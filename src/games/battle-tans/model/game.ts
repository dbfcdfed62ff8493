import type { Game } from '../../../core/game';
import { isCount, isObject } from '../../../core/json';
import type { SaveCodeStyle } from '../../../core/save-code';
import { figureOf, isPuzzle } from './figures';
import { makesFigure } from './outline';
import { cornersOf, fitsTable, PIECES, START, type Pose } from './pieces';

export const FAST_FIVE = 5;

export interface Setup {
  /** Figures' ids, or codes: one, or five for a Fast Five. */
  puzzles: string[];
  timed: boolean;
}

/** The whole game at one moment. Each is a move that replaces the one before, so a save never grows. */
export interface Layout {
  /** Which of the puzzles is on the table. */
  index: number;
  poses: Pose[];
  ms: number;
  hinted: boolean;
}

export interface State extends Layout {
  puzzles: string[];
  won: boolean;
}

export interface BattleTansTypes {
  setup: Setup;
  state: State;
  move: Layout;
  fact: never;
}

export function isPose(raw: unknown): raw is Pose {
  return (
    isObject(raw) &&
    Number.isFinite(raw.x) &&
    Number.isFinite(raw.y) &&
    isCount(raw.turn) &&
    raw.turn < 8 &&
    typeof raw.flipped === 'boolean'
  );
}

/** Seven pieces, all on the table. */
export function parsePoses(raw: unknown): Pose[] | undefined {
  const valid =
    Array.isArray(raw) &&
    raw.length === PIECES.length &&
    PIECES.every((piece) => isPose(raw[piece]) && fitsTable(cornersOf(piece, raw[piece])));
  const short = (value: number): number => Number(value.toFixed(9));
  return valid
    ? (raw as Pose[]).map(({ x, y, turn, flipped }) => ({ x: short(x), y: short(y), turn, flipped }))
    : undefined;
}

export const battleTans: Game<BattleTansTypes> = {
  snapshots: true,
  start: ({ puzzles }) => ({ puzzles, index: 0, poses: START, ms: 0, hinted: false, won: false }),
  play({ puzzles, won }, layout) {
    if (won) return { refused: 'game-over' };
    if (layout.index >= puzzles.length) return { refused: 'invalid-move' };
    const last = layout.index === puzzles.length - 1;
    return {
      state: { ...layout, puzzles, won: last && makesFigure(layout.poses, figureOf(puzzles[layout.index])) },
      facts: [],
    };
  },
  outcome: ({ won, puzzles }) => (won ? ['finished', 'won', puzzles.length > 1 ? 'fives' : 'singles'] : undefined),
  parseSetup(raw) {
    const { puzzles, timed } = (raw ?? {}) as Setup;
    const listed = Array.isArray(puzzles) && [1, FAST_FIVE].includes(puzzles.length) && puzzles.every(isPuzzle);
    return listed && typeof timed === 'boolean' ? { puzzles, timed } : undefined;
  },
  parseMove(raw) {
    const { index, poses: rawPoses, ms, hinted } = (raw ?? {}) as Layout;
    const poses = parsePoses(rawPoses);
    return poses && isCount(index) && isCount(ms) && typeof hinted === 'boolean'
      ? { index, poses, ms, hinted }
      : undefined;
  },
};

export const SAVE_CODE: SaveCodeStyle = {
  kind: 'FSB',
  words: [
    'puzzles":["',
    'timed',
    'moves":[{"index":',
    'poses":[',
    '{"x":',
    ',"y":',
    ',"turn":',
    ',"flipped":',
    'false',
    'hinted',
    'singles',
    'fives',
    'rows":{"',
    'solved',
    '":[',
    '333',
    '666',
  ],
};

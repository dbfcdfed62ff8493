import type { Translate } from '../core/translate';
import type { Player } from '../core/two-players';

/** A ring in a place, with a sign such as `!` or `2` in it. */
export interface Ring {
  cell: number;
  sign: string;
  /** What it means, for a screen reader. */
  words?: string;
}

/** What is on a board, as plain values. Coins may be anywhere: the board knows no rules. */
export interface BoardContents {
  /** The 42 cells: 1 is a star coin, 2 a ring coin, 0 empty. */
  coins: readonly (Player | 0)[];
  /** The winning runs, each as its cells from end to end. */
  won?: number[][];
  rings?: Ring[];
  /** The runs that the rings would finish. */
  reasons?: number[][];
  /** Cells with a square frame: look here. */
  frames?: number[];
  /** Cells with an arrow: play here. */
  arrows?: number[];
}

/** What only the live board shows. */
export interface LiveContents extends BoardContents {
  /** The latest coin. It has a white rim, unless `hidesLast` or the game is won. */
  last?: number;
  hidesLast?: boolean;
  /** Coins that are new, and so fall in. */
  falling?: number[];
  /** Those that fall one after the other, in that order. */
  inTurn?: number[];
  /** Faint coins that are yet to be played. */
  planned?: { cell: number; player: Player }[];
  /** Runs of four that do not count. */
  dotted?: number[][];
  /** The reasons have been prevented, and are dotted. */
  stopped?: boolean;
  /** Dims the coins although nobody has won. */
  over?: boolean;
}

type WordKey = 'board' | 'cell' | 'empty' | 'coin1' | 'coin2' | 'winningCoin' | 'lastCoin';

/** What a screen reader says. `cell`, `winningCoin` and `lastCoin` still hold their placeholders. */
export type BoardWords = Record<WordKey, string>;

/** `names` are those of whoever has the star coins, and the ring coins. */
export function boardWords(t: Translate<WordKey>, names: [string, string]): BoardWords {
  return {
    board: t('board'),
    cell: t('cell'),
    empty: t('empty'),
    coin1: t('coin1', { name: names[0] }),
    coin2: t('coin2', { name: names[1] }),
    winningCoin: t('winningCoin'),
    lastCoin: t('lastCoin'),
  };
}

export interface BoardPress {
  cell: number;
  column: number;
  /** Missing when a digit key chose only the column. */
  row?: number;
}

/** What a press means: a whole column, or the one cell. */
export type Presses = 'columns' | 'cells';

import { h, type VNode } from '@stencil/core';
import { translator } from '../core/translate';
import type { Player } from '../core/two-players';
import { Coin } from '../ui/coin';
import type { BoardWords, LiveContents, Presses, Ring } from './contents';
import { columnOf, rowOf, ROWS } from './geometry';
import { FIRST_CELL } from './input';

/** All that one cell shows. */
export interface CellLook {
  coin: Player | 0;
  winning?: boolean;
  last?: boolean;
  rimmed?: boolean;
  falling?: boolean;
  /** How many coins fall before this one. */
  wait?: number;
  planned?: Player;
  ring?: Ring;
  framed?: boolean;
  arrow?: boolean;
}

/** The look of each cell that shows anything. */
export function looksOf(contents: LiveContents): (CellLook | undefined)[] {
  const { coins, won = [], last, hidesLast } = contents;
  const looks = coins.map((coin): CellLook | undefined => (coin ? { coin } : undefined));
  const lookAt = (cell: number): CellLook => (looks[cell] ??= { coin: 0 });
  if (last !== undefined) Object.assign(lookAt(last), { last: true, rimmed: !won.length && !hidesLast });
  for (const cell of won.flat()) lookAt(cell).winning = true;
  contents.falling?.forEach((cell) => (lookAt(cell).falling = true));
  contents.inTurn?.forEach((cell, turn) => (lookAt(cell).wait = turn));
  contents.planned?.forEach(({ cell, player }) => (lookAt(cell).planned = player));
  contents.rings?.forEach((ring) => (lookAt(ring.cell).ring ??= ring));
  contents.frames?.forEach((cell) => (lookAt(cell).framed = true));
  contents.arrows?.forEach((cell) => (lookAt(cell).arrow = true));
  return looks;
}

export function cellLabel(cell: number, { coin, winning, last, ring }: CellLook, words: BoardWords): string {
  const t = translator<keyof BoardWords>('en', [words]);
  const name = coin ? words[`coin${coin}`] : words.empty;
  const content = winning || last ? t(winning ? 'winningCoin' : 'lastCoin', { coin: name }) : name;
  return t('cell', {
    column: columnOf(cell),
    row: rowOf(cell),
    content: ring?.words ? `${content}, ${ring.words}` : content,
  });
}

interface CellProps {
  cell: number;
  look?: CellLook;
  words: BoardWords;
  presses?: Presses;
  ringPart: string;
}

export function drawCell({ cell, look = { coin: 0 }, words, presses, ringPart }: CellProps): VNode {
  const { coin, winning = false, falling = false, wait = 0, planned, ring, arrow = false } = look;
  return (
    <div
      part={ring ? `cell ${ringPart}` : 'cell'}
      class={{ cell: true, last: !!look.rimmed, look: !!look.framed, point: arrow }}
      role={presses && 'gridcell'}
      tabindex={presses && (cell === FIRST_CELL ? '0' : '-1')}
      aria-label={presses && cellLabel(cell, look, words)}
      data-cell={cell}
      data-place={presses === 'cells' ? cell : columnOf(cell)}
    >
      {!!coin && (
        <div
          key={coin}
          part={`coin player-${coin}${winning ? ' winning' : ''}`}
          class={{ coin: true, falling, winning }}
          style={{ '--fall': `${ROWS + 1 - rowOf(cell)}`, '--wait': `${wait}` }}
        >
          <Coin player={coin} />
        </div>
      )}
      {planned && !coin && !arrow && (
        <div key="planned" class="coin planned">
          <Coin player={planned} />
        </div>
      )}
      {ring && <div key="way" class="way" aria-hidden="true" data-sign={arrow ? '' : ring.sign} />}
    </div>
  );
}

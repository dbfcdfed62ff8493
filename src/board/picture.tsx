// A board as one still SVG, for paper and for many small boards. picture.css colours it.
import { h, type VNode } from '@stencil/core';
import { COIN_MARKS } from '../art/coins';
import type { Player } from '../core/two-players';
import type { BoardContents } from './contents';
import { ALL_COLUMNS, centreOf, COLUMNS, ROWS } from './geometry';

const CELL = 24;
const RAIL = 14;
const ARROW = 'M-2.4-6.5h4.8v6H6.4L0 7-6.4-.5h4z';

function at(cell: number, name: string, ...shapes: VNode[]): VNode {
  return (
    <g class={name} transform={`translate(${centreOf(cell, CELL)})`}>
      {shapes}
    </g>
  );
}

function inkedCoin(player: Player): VNode[] {
  return [<circle r="10" />, <path d={COIN_MARKS[player]} transform="translate(0 .6)" />];
}

function lineThrough(run: number[], name: string): VNode {
  return <path class={name} d={`M${centreOf(run[0], CELL)} ${centreOf(run.at(-1)!, CELL)}`} />;
}

export function CoinPicture({ player }: { player: Player }): VNode {
  return (
    <svg class="single-coin" viewBox="-11 -11 22 22" aria-hidden="true">
      <g class={`coin coin-${player}`}>{inkedCoin(player)}</g>
    </svg>
  );
}

/** `label` is for a screen reader. Without it, the picture is hidden from one. */
export function BoardPicture({ label, ...contents }: BoardContents & { label?: string }): VNode {
  const { coins, won = [], rings = [], reasons = [], frames = [], arrows = [] } = contents;
  const [width, height] = [CELL * COLUMNS, CELL * ROWS];
  return (
    <svg
      class="board"
      viewBox={`-2 ${-RAIL} ${width + 4} ${height + RAIL + 2}`}
      {...(label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': 'true' })}
    >
      {ALL_COLUMNS.map((column) => (
        <text x={CELL * (column - 0.5)} y="-4.5">
          {column}
        </text>
      ))}
      <rect class="plate" x="-1.5" y="-1.5" width={width + 3} height={height + 3} rx="5" />
      {coins.map((_, cell) => at(cell, 'hole', <circle r="10.2" />))}
      {/* Under the coins, so that their marks stay legible. */}
      {reasons.map((run) => lineThrough(run, 'reason'))}
      {won.map((run) => lineThrough(run, 'four'))}
      {coins.flatMap((player, cell) => (player ? at(cell, `coin coin-${player}`, ...inkedCoin(player)) : []))}
      {rings.map(({ cell, sign }) =>
        at(cell, 'threat', <circle r="9" />, <text y="4.5">{arrows.includes(cell) ? '' : sign}</text>),
      )}
      {arrows.map((cell) => at(cell, 'answer', <circle r="7.6" />, <path d={ARROW} />))}
      {frames.map((cell) => at(cell, 'marked', <rect x="-10.5" y="-10.5" width="21" height="21" rx="2" />))}
    </svg>
  );
}

import { h, type VNode } from '@stencil/core';
import { Coin } from '../../../ui/coin';
import { wireOnce, type View } from '../../../ui/view';
import { ALL_COLUMNS, columnOf, COLUMNS, rowOf, ROWS, type Player } from '../model/board';
import { lastCell, playerToMove, positionsOf } from '../model/position';
import type { FourStrength } from '../types';
import { FIRST_CELL, wireBoard } from './board-input';
import { Lines, PlateBack, PlateFace } from './plate';

const ROW_STARTS = Array.from({ length: ROWS }, (_, row) => row * COLUMNS);

export function Board({ scene, send }: View<FourStrength>): VNode {
  const { t, names, settled, position, open, look = [], point, dotted: diagonals = [], playedOutFrom } = scene;
  const { board, lines } = position;
  const playedOut =
    playedOutFrom === undefined
      ? []
      : positionsOf(position)
          .slice(playedOutFrom + 1)
          .map(lastCell);
  // Nothing on a puzzle may look like a hint until the child asks for one.
  const isPuzzle = scene.kind === 'puzzle';
  const winning = lines.flat();
  const last = lastCell(position);

  const describe = (cell: number): string => {
    const player = board[cell];
    if (!player) return t('empty');
    const coin = t(`coin${player}`, { name: names[player] });
    return winning.includes(cell) ? t('winningCoin', { coin }) : cell === last ? t('lastCoin', { coin }) : coin;
  };

  const renderCoin = (cell: number, player: Player): VNode => (
    <div
      key={player}
      part={`coin player-${player}${winning.includes(cell) ? ' winning' : ''}`}
      class={{ coin: true, falling: settled.board[cell] !== player, winning: winning.includes(cell) }}
      style={{ '--fall': `${ROWS + 1 - rowOf(cell)}`, '--wait': `${Math.max(0, playedOut.indexOf(cell))}` }}
    >
      <Coin player={player} />
    </div>
  );

  const renderCell = (cell: number): VNode => (
    <div
      part="cell"
      role="gridcell"
      class={{
        cell: true,
        last: !lines.length && cell === last && !(isPuzzle && position === settled),
        look: look.includes(cell),
        point: cell === point,
      }}
      tabindex={cell === FIRST_CELL ? '0' : '-1'}
      aria-label={t('cell', { column: columnOf(cell), row: rowOf(cell), content: describe(cell) })}
      data-cell={cell}
      data-place={columnOf(cell)}
    >
      {!!board[cell] && renderCoin(cell, board[cell])}
    </div>
  );

  return (
    <div
      class={{
        table: true,
        open: !!open,
        puzzle: isPuzzle,
        over: lines.length > 0 || !!scene.canceled,
        live: position !== settled,
      }}
      style={{ '--wait': `${Math.max(0, playedOut.length - 1)}` }}
      ref={wireOnce((table) => wireBoard(table, (column) => send({ type: 'press', column })))}
    >
      <div class="rail" aria-hidden="true">
        {ALL_COLUMNS.map((column) => (
          <div data-cell={column - 1} data-place={column}>
            <span>{column}</span>
          </div>
        ))}
        <div class="pointer">{open && <Coin player={playerToMove(position)} />}</div>
      </div>
      <div class="plate">
        <PlateBack />
        <div part="board" role="grid" aria-label={t('board')}>
          {ROW_STARTS.map((start) => (
            <div role="row">{ALL_COLUMNS.map((column) => renderCell(start + column - 1))}</div>
          ))}
        </div>
        <PlateFace />
        <Lines won={lines} dotted={diagonals} />
      </div>
    </div>
  );
}

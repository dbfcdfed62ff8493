import { h, type VNode } from '@stencil/core';
import { Coin } from '../../../ui/coin';
import { Icon } from '../../../ui/icons';
import { wireOnce, type View } from '../../../ui/view';
import { ALL_COLUMNS, columnOf, COLUMNS, otherPlayer, rowOf, ROWS, type Player } from '../model/board';
import { lastCell, playerToMove, positionsOf } from '../model/position';
import { threatWords } from '../narration';
import type { FourStrength, Scene } from '../types';
import { FIRST_CELL, wireBoard } from './board-input';
import { HAND_ICON } from './lessons';
import { ThreatLines } from './marks';
import { Lines, PlateBack, PlateFace } from './plate';

const ROW_STARTS = Array.from({ length: ROWS }, (_, row) => row * COLUMNS);

/** The coins that a side is drawn with. A child who is "you" always has Player 1's. */
export function coinsOf({ you }: Scene, player: Player): Player {
  return you === 2 ? otherPlayer(player) : player;
}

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
  const isPuzzle = !!scene.you;
  const { threats = [] } = scene;
  const marked = threats.filter(({ cell, stopped }) => !stopped && !board[cell]);
  const markAt = (cell: number): number => marked.findIndex((threat) => threat.cell === cell);
  const signAt = (cell: number): string => (cell === point ? '' : marked.length > 1 ? `${markAt(cell) + 1}` : '!');
  const winning = lines.flat();
  const last = lastCell(position);

  const describe = (cell: number): string => {
    const player = board[cell];
    const threat = marked[markAt(cell)];
    if (!player) return threat ? `${t('empty')}, ${threatWords(t, scene, threat)}` : t('empty');
    const coin = t(`coin${coinsOf(scene, player)}`, { name: names[player] });
    return winning.includes(cell) ? t('winningCoin', { coin }) : cell === last ? t('lastCoin', { coin }) : coin;
  };

  const renderCoin = (cell: number, player: Player): VNode => (
    <div
      key={coinsOf(scene, player)}
      part={`coin player-${coinsOf(scene, player)}${winning.includes(cell) ? ' winning' : ''}`}
      class={{ coin: true, falling: settled.board[cell] !== player, winning: winning.includes(cell) }}
      style={{ '--fall': `${ROWS + 1 - rowOf(cell)}`, '--wait': `${Math.max(0, playedOut.indexOf(cell))}` }}
    >
      <Coin player={coinsOf(scene, player)} />
    </div>
  );

  /** The coin that a trap still needs. */
  const renderPlanned = (cell: number): VNode | false => {
    const threat = marked.find(({ via }) => via === cell);
    if (!threat || board[cell] || cell === point) return false;
    return (
      <div key="planned" class="coin planned">
        <Coin player={coinsOf(scene, threat.player)} />
      </div>
    );
  };

  const renderCell = (cell: number): VNode => (
    <div
      part={markAt(cell) < 0 ? 'cell' : 'cell threat'}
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
      {renderPlanned(cell)}
      {markAt(cell) >= 0 && <div key="way" class="way" aria-hidden="true" data-sign={signAt(cell)} />}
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
      ref={wireOnce((table) => wireBoard(table, (column, row) => send({ type: 'press', column, row })))}
    >
      <div class="rail" aria-hidden="true">
        {ALL_COLUMNS.map((column) => (
          <div data-cell={column - 1} data-place={column}>
            <span>{column}</span>
          </div>
        ))}
        <div class="pointer">
          {open && scene.pointing && <Icon path={HAND_ICON} />}
          {open && !scene.pointing && !scene.tap && <Coin player={coinsOf(scene, playerToMove(position))} />}
        </div>
      </div>
      <div class="plate">
        <PlateBack />
        <div part="board" role="grid" aria-label={t('board')}>
          {ROW_STARTS.map((start) => (
            <div role="row">{ALL_COLUMNS.map((column) => renderCell(start + column - 1))}</div>
          ))}
        </div>
        <PlateFace />
        <ThreatLines threats={threats} />
        <Lines won={lines} dotted={diagonals} />
      </div>
    </div>
  );
}

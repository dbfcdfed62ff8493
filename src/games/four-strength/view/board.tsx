import { h, type VNode } from '@stencil/core';
import { boardWords, type LiveContents } from '../../../board/contents';
import type { View } from '../../../ui/view';
import { otherPlayer, type Player } from '../model/board';
import { lastCell, playerToMove, positionsOf } from '../model/position';
import { threatWords } from '../narration';
import type { FourStrength, Scene } from '../types';
import { HAND_ICON } from './lessons';

/** The coins that a side is drawn with. A child who is "you" always has Player 1's. */
export function coinsOf({ you }: Scene, player: Player): Player {
  return you === 2 ? otherPlayer(player) : player;
}

function contentsOf(scene: View<FourStrength>['scene']): LiveContents {
  const { t, settled, position, point, playedOutFrom, threats = [] } = scene;
  const { board } = position;
  const marked = threats.filter(({ cell, stopped }) => !stopped && !board[cell]);
  const isLive = position !== settled;
  const playedOut = playedOutFrom === undefined ? [] : positionsOf(position).slice(playedOutFrom + 1);
  return {
    coins: board.map((player) => player && coinsOf(scene, player)),
    won: position.lines,
    dotted: scene.dotted,
    over: !!scene.canceled,
    last: lastCell(position),
    // Nothing on a puzzle may look like a hint until the child asks for one.
    hidesLast: !!scene.you && !isLive,
    falling: isLive
      ? [...board.keys()].filter((cell) => board[cell] && board[cell] !== settled.board[cell])
      : undefined,
    inTurn: playedOut.map((each) => lastCell(each)!),
    frames: scene.look,
    arrows: point === undefined ? [] : [point],
    rings: marked.map((threat, at) => ({
      cell: threat.cell,
      sign: marked.length > 1 ? `${at + 1}` : '!',
      words: threatWords(t, scene, threat),
    })),
    planned: marked.flatMap(({ via, player }) =>
      via === undefined ? [] : { cell: via, player: coinsOf(scene, player) },
    ),
    reasons: threats.flatMap(({ lines }) => lines),
    stopped: threats.every(({ stopped }) => stopped),
  };
}

export function Board({ scene, send }: View<FourStrength>): VNode {
  const { t, names, open, position } = scene;
  return (
    <fs-board
      key="board"
      framed
      presses="columns"
      contents={contentsOf(scene)}
      words={boardWords(t, [names[coinsOf(scene, 1)], names[coinsOf(scene, 2)]])}
      open={!!open}
      puzzle={!!scene.you}
      waiting={open && !scene.tap ? coinsOf(scene, playerToMove(position)) : undefined}
      waitingIcon={open && scene.pointing ? HAND_ICON : undefined}
      onBoardPress={({ detail: { column, row } }) => send({ type: 'press', column, row })}
    />
  );
}

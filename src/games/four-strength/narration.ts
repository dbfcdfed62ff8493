// What the game says aloud, and its tunes.
import type { Tune } from '../../runtime/app';
import { columnOf, rowOf, type Player } from './model/board';
import { lastCell, positionsOf, type Position } from './model/position';
import type { Scene, Snapshot, Update } from './types';

export const TUNES = { 1: [330], 2: [392], won: [523, 659, 784, 1047], tie: [440, 440, 440], refused: [165] };

export function tuneOf(position: Position): Tune {
  return TUNES[position.status === 'playing' ? (position.board[lastCell(position)!] as Player) : position.status];
}

function coinSentence({ t }: Snapshot, { names }: Scene, position: Position): string {
  const cell = lastCell(position)!;
  return t('dropped', { name: names[position.board[cell] as Player], column: columnOf(cell), row: rowOf(cell) });
}

/** The scene, with the cells that it marks. */
export function sayScene({ t }: Snapshot): Update['say'] {
  return ({ status, note, look }) => [
    status,
    note,
    ...[...new Set(look)].map((cell) => t('place', { column: columnOf(cell), row: rowOf(cell) })),
  ];
}

export function sayCoin(snapshot: Snapshot, remark?: string): Update['say'] {
  return (scene) => [coinSentence(snapshot, scene, scene.position), remark, scene.status];
}

/** The coins that the scene plays out, and then the scene. */
export function sayLine(snapshot: Snapshot): Update['say'] {
  return (scene) => {
    const line = positionsOf(scene.position).slice(scene.playedOutFrom! + 1);
    return [...line.map((position) => coinSentence(snapshot, scene, position)), scene.status, scene.note];
  };
}

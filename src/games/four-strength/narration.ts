// What the game says aloud, and its tunes.
import type { Controller } from './controller';
import { columnOf, rowOf, type Player } from './model/board';
import { lastCell, positionsOf, type Position } from './model/position';

export const TUNES = { 1: [330], 2: [392], won: [523, 659, 784, 1047], tie: [440, 440, 440], refused: [165] };

/** Reads out the scene, with the cells that it marks. */
export function announceScene({ scene, shell, t }: Controller): void {
  const places = [...new Set(scene.look)].map((cell) => t('place', { column: columnOf(cell), row: rowOf(cell) }));
  shell.say(scene.status, scene.note, ...places);
}

export function announceCoin(controller: Controller, position: Position, remark?: string): void {
  const { status, moves, board } = position;
  controller.shell.say(...coinSentences(controller, position, moves.length - 1), remark, controller.status);
  controller.playSound(TUNES[status === 'playing' ? (board[lastCell(position)!] as Player) : status]);
}

/** Reads out each coin after the first `from`, and then the scene. */
export function announceLine(controller: Controller, position: Position, from: number): void {
  controller.shell.say(...coinSentences(controller, position, from), controller.status, controller.scene.note);
}

function coinSentences(controller: Controller, position: Position, from: number): string[] {
  return positionsOf(position)
    .slice(from + 1)
    .map((step) => {
      const cell = lastCell(step)!;
      const name = controller.nameOf(step.board[cell] as Player);
      return controller.t('dropped', { name, column: columnOf(cell), row: rowOf(cell) });
    });
}

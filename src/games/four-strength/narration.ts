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

/** Reads out the latest coin, and plays its tune. */
export function announceCoin(controller: Controller, remark?: string): void {
  const { position, status } = controller.scene;
  controller.shell.say(...coinSentences(controller, position, -1), remark, status);
  controller.playSound(
    TUNES[position.status === 'playing' ? (position.board[lastCell(position)!] as Player) : position.status],
  );
}

/** Reads out the coins that the scene plays out, and then the scene. */
export function announceLine(controller: Controller): void {
  const { position, playedOutFrom, status, note } = controller.scene;
  controller.shell.say(...coinSentences(controller, position, playedOutFrom! + 1), status, note);
}

/** `first` counts coins from 1, or back from the end. */
function coinSentences(controller: Controller, position: Position, first: number): string[] {
  return positionsOf(position)
    .slice(first)
    .map((step) => {
      const cell = lastCell(step)!;
      const name = controller.nameOf(step.board[cell] as Player);
      return controller.t('dropped', { name, column: columnOf(cell), row: rowOf(cell) });
    });
}

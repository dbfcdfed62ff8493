import { threatsOf } from '../coach/threats';
import type { Controller } from '../controller';
import { columnOf } from '../model/board';
import { after, playerToMove, type Position } from '../model/position';
import type { Activity, Scene } from './activity';

/** Shows a move that would lose at once, and asks the child to find out why. */
export class ThinkAhead implements Activity {
  private pointed = 0;

  constructor(
    private readonly controller: Controller,
    private readonly tried: Position,
    private readonly playAnyway: () => void,
  ) {}

  scene(): Scene {
    const { controller, tried, pointed } = this;
    const { t } = controller;
    const player = playerToMove(tried);
    const name = controller.nameOf(player);
    const wins = threatsOf(tried, player).map(columnOf);
    const column = wins.includes(pointed) ? pointed : wins[0];
    const anyway = (): void => {
      controller.begin();
      this.playAnyway();
    };
    return {
      position: pointed ? after(tried, column) : tried,
      status: t('think-ahead'),
      player,
      open: !pointed,
      note: t(!pointed ? 'whereNext' : column === pointed ? 'foundIt' : 'hereItIs', { name, column }),
      actions: [
        ['retry', 'chooseAgain', () => controller.begin(), !!pointed],
        ['anyway', 'anyway', anyway],
      ],
    };
  }

  press(column: number): void {
    this.pointed = column;
    this.controller.show();
  }
}

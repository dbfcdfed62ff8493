import type { Refused } from '../../../core/game';
import type { Controller } from '../controller';
import { otherPlayer, type Player } from '../model/board';
import { after, drop, playerToMove, type Position } from '../model/position';
import { announceCoin } from '../narration';
import { PAUSE_MS } from '../opponent';
import type { Activity, Scene } from './activity';
import { turnScene } from './turn-scene';

/** Plays on from a past position. Nothing of it is saved or counted. */
export class Practice implements Activity {
  readonly ownsBoard = true;
  private position: Position;
  /** The child takes the side that is to move, whichever that was in the game. */
  readonly computer?: Player;

  constructor(
    private readonly controller: Controller,
    private readonly from: Position,
    private readonly lookBack: Activity,
  ) {
    this.position = from;
    this.computer = controller.session.match.setup.level && otherPlayer(playerToMove(from));
  }

  /** Lets the computer move, if it is its turn. */
  start(): void {
    const { controller, position } = this;
    const { setup, id } = controller.session.match;
    if (position.status !== 'playing' || playerToMove(position) !== this.computer) return;
    controller.work.after(PAUSE_MS, () =>
      controller.think(
        'move',
        [position, setup.level!, id],
        (column) => (this.position = after(position, column)),
        true,
      ),
    );
  }

  scene(): Scene {
    const { controller } = this;
    return {
      ...turnScene(controller, this.position, this.computer),
      note: controller.t('practice'),
      actions: [
        ['retry', 'tryAgain', () => controller.begin(new Practice(controller, this.from, this.lookBack))],
        ['done', 'done', () => controller.begin(this.lookBack)],
      ],
    };
  }

  press(column: number): Refused | void {
    const played = drop(this.position, column);
    if ('refused' in played) return played;
    this.position = played.state;
    announceCoin(this.controller);
    this.start();
  }
}

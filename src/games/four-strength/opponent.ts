import { Pending } from '../../platform/pending';
import type { Controller } from './controller';
import { thinker } from './thinker';

/** Long enough to see one's own coin land. Search runs during the pause. */
export const PAUSE_MS = 600;
/** When the move was made in another tab or a twin, that one replies. This is for when it has closed. */
const STAND_BY_MS = 2500;

/** Plays the computer's turns. */
export class Opponent {
  /** The match changed somewhere else. */
  standBy = false;
  private readonly pending = new Pending();

  constructor(private readonly controller: Controller) {}

  /** Starts or stops thinking, to suit the match as it is now. */
  follow(active: boolean): void {
    const { controller, pending } = this;
    const { match } = controller.session;
    const turn = active && controller.game.computersTurn && match;
    if (!pending.claim(turn)) return;

    let column = 0;
    let paused = false;
    const reply = (): void => {
      if (!column || !paused) return;
      controller.sync();
      if (controller.session.match === turn && controller.shell.state.page !== 'cancel')
        controller.game.move(column, true);
    };
    const think = (): void =>
      pending.add(
        thinker.ask('move', [match.state, match.setup.level!, match.id], (answer) => {
          column = answer;
          reply();
        }),
      );
    pending.after(this.standBy ? STAND_BY_MS : 0, think);
    pending.after(PAUSE_MS, () => {
      paused = true;
      reply();
    });
  }

  stop(): void {
    this.pending.claim(false);
  }
}

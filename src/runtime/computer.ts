import type { AppTypes, Snapshot, Task } from './app';
import { asksWho } from './snapshot';

type Reply<A extends AppTypes> = Pick<Task<A>, 'pause' | 'search' | 'message'> & {
  /** After a move made in another tab or element, that one replies. This one waits so long, in case it has closed. */
  standByMs: number;
};

/** The computer's turn. It waits while a question is open that could end the game or change the player. */
export function computersTurn<A extends AppTypes>(snapshot: Snapshot<A>, { standByMs, ...reply }: Reply<A>): Task<A>[] {
  const { match, frame, movedElsewhere } = snapshot;
  if (asksWho(snapshot) || frame.page === 'cancel') return [];
  const key = `reply ${JSON.stringify([match.id, match.setup, match.moves])}`;
  return [{ key, delay: movedElsewhere ? standByMs : 0, ...reply }];
}

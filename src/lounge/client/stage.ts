import type { Translate } from '../../core/translate';
import type { DuelView, Message } from '../protocol/messages';
import type { LoungeKey } from './locales/en';

/** What a game on the stage needs from the lounge. */
export interface Context {
  t: Translate<LoungeKey>;
  nameOf(id: number): string;
  me: number;
  send(message: Message): void;
  /** A private copy of the game's element, which saves nothing. */
  newGame(attributes: Record<string, string>): HTMLElement;
}

/** Keeps an ordinary game element in step with a duel on the server. */
export interface Stage {
  readonly element: HTMLElement;
  /** The duel's own controls. */
  readonly panel?: HTMLElement;
  /** What is happening, if there is more to say than who is playing. */
  readonly news?: string;
  show(view: DuelView): void;
  /** The line is back after a drop. What was sent meanwhile never arrived. */
  rejoined?(): void;
  stop?(): void;
}

/** Keeps presses on the board from the game while `blocked` holds. Moving the focus and reading still work. */
export function blockBoard(holder: HTMLElement, blocked: (event: Event) => boolean, types: string[]): void {
  const guard = (event: Event): void => {
    const onBoard = event.composedPath().some((node) => (node as Element).matches?.('.area'));
    if (onBoard && blocked(event)) event.stopPropagation();
  };
  for (const type of types) holder.addEventListener(type, guard, true);
}

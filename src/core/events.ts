import type { ErrorCode } from './error-codes';
import type { Progress } from './goal';

export interface GameEventDetail {
  /** The element's tag. */
  game: string;
}

export interface ErrorDetail extends GameEventDetail {
  code: ErrorCode;
  message: string;
}

export interface ProgressDetail extends GameEventDetail, Progress {}

export interface ProgressReport extends ProgressDetail {
  /** In `<four-strength>`: all the stars of the puzzles and of Today's five. */
  stars?: number;
}

/** What `fs-change` adds to the state. */
export interface Abilities {
  /** `undo()` would work now. */
  canUndo: boolean;
  /** `hint()` would work now. */
  canHint: boolean;
  /** The page or question that lies over the play area. */
  page: string | null;
}

/** A button that can be pressed now. */
export interface HostAction {
  /** What `press()` takes. The game's own button has the part `<name>-button`. */
  name: string;
  /** In the element's language. */
  label: string;
  /** A few words more, such as what a hint costs. It may be empty. */
  detail: string;
  /** It is the way on. */
  primary: boolean;
}

export interface ActionsDetail extends GameEventDetail {
  actions: HostAction[];
}

import type { Progress } from './goal';

export interface GameEventDetail {
  /** The element's tag. */
  game: string;
}

export interface ErrorDetail extends GameEventDetail {
  code: string;
  message: string;
}

export interface ProgressDetail extends GameEventDetail, Progress {}

export interface GameEventDetail {
  /** The element's tag. */
  game: string;
}

export interface ErrorDetail extends GameEventDetail {
  code: string;
  message: string;
}

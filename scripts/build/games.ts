export interface GameBuild {
  tag: string;
  /** The most that its drop-in may weigh, in gzipped bytes. */
  budget: number;
}

export const GAMES: GameBuild[] = [{ tag: 'four-strength', budget: 20_000 }];

export interface GameBuild {
  tag: string;
  title: string;
  /** The most that its drop-in may weigh, in gzipped bytes. */
  budget: number;
}

export const GAMES: GameBuild[] = [{ tag: 'four-strength', title: 'Four Strength', budget: 40_000 }];

export interface GameBuild {
  tag: string;
  title: string;
  /** It can be played in the class lounge. */
  lounge?: true;
  /** Its embed page has Hand in, for the class report. */
  handIn?: true;
  /** What its drop-in should weigh at most, in gzipped bytes. */
  budget: number;
  /** Where it misses that budget, the size past which it may not grow. */
  ceiling?: number;
}

export const GAMES: GameBuild[] = [
  { tag: 'four-strength', title: 'Four Strength', budget: 60_000, ceiling: 74_000, lounge: true, handIn: true },
  { tag: 'kick-shot', title: 'Kick Shot', budget: 45_000, ceiling: 51_000, lounge: true },
  { tag: 'match-battle', title: 'Match Battle', budget: 45_000, ceiling: 53_000 },
  { tag: 'battle-tans', title: 'Battle Tans', budget: 50_000, ceiling: 63_000, lounge: true },
];

export interface GameBuild {
  tag: string;
  title: string;
  /** It can be played in the class lounge. */
  lounge?: true;
  /** The most that its drop-in may weigh, in gzipped bytes. */
  budget: number;
}

export const GAMES: GameBuild[] = [
  { tag: 'four-strength', title: 'Four Strength', budget: 60_000, lounge: true },
  { tag: 'kick-shot', title: 'Kick Shot', budget: 45_000 },
  { tag: 'match-battle', title: 'Match Battle', budget: 45_000 },
  { tag: 'battle-tans', title: 'Battle Tans', budget: 50_000, lounge: true },
];

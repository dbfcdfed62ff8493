export interface GameBuild {
  tag: string;
  title: string;
  /** It can be played in the class lounge. */
  lounge?: true;
  /** Its embed page has Hand in, for the class report. */
  handIn?: true;
  /** The most that its drop-in may weigh, in gzipped bytes. */
  limit: number;
}

export const GAMES: GameBuild[] = [
  { tag: 'four-strength', title: 'Four Strength', limit: 88_000, lounge: true, handIn: true },
  { tag: 'kick-shot', title: 'Kick Shot', limit: 55_000, lounge: true },
  { tag: 'match-battle', title: 'Match Battle', limit: 57_000 },
  { tag: 'battle-tans', title: 'Battle Tans', limit: 69_000, lounge: true },
];

/** The board alone. It is no game, so it has no embed page and none of the frame's parts or texts. */
export const BOARD = { tag: 'four-strength-board', folder: 'games/four-strength/standalone', limit: 16_000 };

/** Every published element, with the folder under src/ that holds its `public-types.ts`. */
export const ELEMENTS = [...GAMES.map(({ tag, limit }) => ({ tag, folder: `games/${tag}`, limit })), BOARD];

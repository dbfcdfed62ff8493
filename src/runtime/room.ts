// What the class lounge lays around a game that it shows. The game draws it in its own frame.
import type { Drawing } from '../art/drawing';
import type { Player } from '../core/two-players';

export interface RoomButton {
  name: string;
  label: string;
  /** An icon's path. */
  icon: string;
  primary?: boolean;
}

export interface RoomSeat {
  name: string;
  face: Drawing;
  /** A small picture of this player's table. */
  window?: Drawing;
  score?: string;
}

/** A game against another device. The server has the truth, and the game only shows it and asks for moves. */
export interface Duel<Play = unknown> {
  you: Player;
  seats: Record<Player, RoomSeat>;
  play: Play;
  /** The child may move, when it is her turn. */
  open: boolean;
  /** The status while it is not. */
  waiting: string;
  /** The status once the game is over, however it ended. */
  verdict?: string;
  won?: boolean;
}

export type RoomInput = { press: string } | { move: unknown };

export interface Room {
  /** It stands where a goal would. */
  banner?: string;
  note?: string;
  actions: RoomButton[];
  /** They stand beside Help, in place of Scores and Settings. */
  quiet: RoomButton[];
  duel?: Duel;
  tell(input: RoomInput): void;
}

export function duelOf<Play>({ options }: { options: { room?: Room } }): Duel<Play> | undefined {
  return options.room?.duel as Duel<Play> | undefined;
}

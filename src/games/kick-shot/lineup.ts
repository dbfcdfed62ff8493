// Where everybody stands, and how. It follows from what has been shown, and has no say in the rules.
import type { Player } from '../../core/two-players';
import { direction, facesShot, GOAL_LINE, linesToGoal, winnerOf, type Call, type State } from './model/state';

export type Role = 'keeper' | 'striker' | 'winger' | 'back';
export type Pose = 'stand' | 'run' | 'ready' | 'cheer' | 'sad';

export interface Figure {
  player: Player;
  role: Role;
  pose: Pose;
  /** In lines from the middle, like the ball. */
  at: number;
  /** A goalkeeper's dive. */
  dive?: 'save' | 'miss';
}

export interface Lineup {
  figures: Figure[];
  ball: number;
  /** Who has the ball, while it is in play. */
  carrier?: Player;
  /** Who is celebrating a goal or a win. */
  cheering?: Player;
}

/** From the back of the picture to its front. */
const ROLES: Role[] = ['winger', 'keeper', 'striker', 'back'];
const IN_THE_NET = GOAL_LINE + 1.8;
const ROOM_TO_MARK = 6;

function placeOf(state: State, player: Player, role: Role): number {
  const { ball, attacker } = state;
  const forward = direction(player);
  if (role === 'keeper') return -forward * (GOAL_LINE + 0.8);
  if (role === 'winger') return 0.4 * ball - 3.8 * forward;
  if (role === 'back') return 0.15 * ball - 7.5 * forward;
  if (player === attacker) return ball - 1.7 * forward;
  // Near the goal the marker has been left behind.
  return linesToGoal(state) < ROOM_TO_MARK ? ball + 5 * forward : ball - 3 * forward;
}

/** `calls` are those of a move that is being shown, so far. */
export function lineupOf(state: State, calls: Call[] = []): Lineup {
  const { attacker, ball, over } = state;
  const scored = calls.includes('goal');
  const cheering = scored ? attacker : (winnerOf(state) ?? undefined);
  const shooting = facesShot(state) || calls.includes('shot');

  function stanceOf(player: Player, role: Role): Pick<Figure, 'pose' | 'dive'> {
    if (role === 'keeper') {
      const ballIsHere = ball * direction(player) < 0;
      if (scored && player !== attacker) return { pose: 'ready', dive: 'miss' };
      if (calls.at(-1) === 'block' && player === attacker) return { pose: 'cheer', dive: 'save' };
      if (shooting && ballIsHere && !cheering) return { pose: 'ready' };
    }
    if (cheering) return { pose: player === cheering ? 'cheer' : 'sad' };
    if (over || role === 'keeper') return { pose: 'stand' };
    return { pose: player === attacker ? 'run' : role === 'striker' ? 'ready' : 'stand' };
  }

  return {
    figures: ROLES.flatMap((role) =>
      ([1, 2] as const).map((player) => ({
        player,
        role,
        at: placeOf(state, player, role),
        ...stanceOf(player, role),
      })),
    ),
    ball: scored ? IN_THE_NET * direction(attacker) : ball,
    carrier: over || scored ? undefined : attacker,
    cheering,
  };
}

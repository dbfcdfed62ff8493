import { both, INK, line, oval, patch, WHITE, type Drawing, type Shape } from '../../../art/drawing';
import type { Player } from '../../../core/two-players';
import type { Pose, Role } from '../lineup';

export interface Footballer {
  player: Player;
  role: Role;
  pose: Pose;
  robot?: boolean;
}

/** The styles give each team its colour. */
const KIT = 'currentColor';
export const GOLD = '#ffc93c';
export const SKINS = ['#ffd7b0', '#d99a62', '#96603a'];
const STEEL = '#cdd8ea';

const TEAMS: Record<Player, { shorts: string; mark: Shape }> = {
  1: { shorts: WHITE, mark: patch('M0-35l2.4 5 5.4.7-4 3.8 1 5.4L0-22.7l-4.8 2.6 1-5.4-4-3.8 5.4-.7z', WHITE) },
  2: { shorts: INK, mark: line(oval(0, -27, 4.6), '#0b4a1c', 3.2) },
};

const FRINGE = 'M-16-51q-3-19 16-19t16 19q-5-4-7-10-10 7-21 3z';
const PONYTAIL: Shape = { d: `${FRINGE}M-13-64q-13-6-12 12 8 0 12-12`, fill: '#6b3b1f' };
const CURLS: Shape = { d: 'M-16-51q-8-8 0-14 1-9 10-7 6-5 12 0 9-2 10 7 8 6 0 14-2-10-16-9t-16 9', fill: '#2f2540' };
const BOB: Shape = { d: FRINGE, fill: '#f0b13c' };
const CAP: Shape = { d: 'M-16-58q0-13 16-13t15 9q10 0 10 4z', fill: KIT };
const [LIGHT, TAN, DARK] = SKINS;

const LOOKS: Record<Role, Record<Player, { hair: Shape; skin: string }>> = {
  striker: { 1: { hair: PONYTAIL, skin: LIGHT }, 2: { hair: CURLS, skin: TAN } },
  winger: { 1: { hair: CURLS, skin: DARK }, 2: { hair: BOB, skin: LIGHT } },
  back: { 1: { hair: BOB, skin: LIGHT }, 2: { hair: PONYTAIL, skin: TAN } },
  keeper: { 1: { hair: CAP, skin: TAN }, 2: { hair: CAP, skin: DARK } },
};

const EYES = oval(-4, -51, 2.2) + oval(8, -51, 2.2);
const SMILE = [patch(EYES, INK), line('M-2-45q4 4 8 0', INK, 2)];

/** The right hand, the legs and boots, and the face. Everybody faces right. */
const STANDING = { legs: 'M-5-14-6-4M5-14 6-4', boots: 'M-7-2h-3M7-2h4' };
const POSES: Record<Pose, { hand: [number, number]; legs: string; boots: string; face: Shape[] }> = {
  stand: { hand: [17, -22], ...STANDING, face: SMILE },
  run: { hand: [19, -28], legs: 'M-5-14-8-7-14-7M5-14l8 8', boots: 'M-16-7v3M14-4l4-2', face: SMILE },
  ready: {
    hand: [24, -37],
    legs: 'M-5-14l-7 4v6M5-14l7 4v6',
    boots: 'M-12-2h-4M12-2h4',
    face: [patch(EYES + oval(2, -43, 2.6), INK)],
  },
  cheer: {
    hand: [23, -52],
    ...STANDING,
    face: [line('M-7-50q3-5 6 0m6 0q3-5 6 0', INK, 2), patch('M-3-46q5 11 10 0z', '#a32b48')],
  },
  sad: { hand: [14, -18], ...STANDING, face: [patch(EYES, INK), line('M-2-42q4-4 8 0', INK, 2)] },
};

function skinOf({ player, role, robot }: Footballer): string {
  return robot ? STEEL : LOOKS[role][player].skin;
}

function head(who: Footballer): Shape[] {
  const { face } = POSES[who.pose];
  if (!who.robot) return [{ d: oval(0, -52, 16, 15), fill: skinOf(who) }, LOOKS[who.role][who.player].hair, ...face];
  return [
    { d: `M0-65v-4${oval(0, -72, 3)}M-19-56h38v9h-38z`, fill: KIT },
    { d: 'M-10-65h20q6 0 6 6v16q0 6-6 6h-20q-6 0-6-6v-16q0-6 6-6', fill: STEEL },
    ...face,
  ];
}

export function footballer(who: Footballer): Drawing {
  const { hand, legs, boots } = POSES[who.pose];
  const [x, y] = hand;
  const { shorts, mark } = TEAMS[who.player];
  const limbs = `${legs}M9-33 ${x} ${y}M-9-33 ${-x} ${y}`;
  const gloves = who.role === 'keeper' ? [{ d: oval(x, y, 5.5) + oval(-x, y, 5.5), fill: GOLD }] : [];
  return {
    viewBox: '-32 -77 64 82',
    shapes: [
      patch(oval(0, 0, 18, 4.5), '#0003'),
      line(limbs, INK, 8.5),
      line(limbs, skinOf(who), 4),
      line(boots, INK, 7),
      { d: 'M-11-18h22l1 7H2l-2-3-2 3h-10z', fill: shorts },
      { d: 'M-7-39H7l9 6-4 5v10h-24v-10l-4-5z', fill: KIT },
      mark,
      ...gloves,
      ...head(who),
    ],
  };
}

export function portraitOf(who: Footballer): Drawing {
  return { viewBox: '-26 -78 48 46', shapes: head(who) };
}

/** A goalkeeper's glove around the origin. */
export const GLOVE: Shape[] = [
  { d: 'M-9 12-18-1q2-5 8 1v-14q3-5 5 0 2-8 5-1 3-6 5 1 4-4 5 2V6L8 12z', fill: GOLD },
  ...both(line('M2.5-13v8', INK, 1.4)),
  { d: 'M-9 12H8v6H-9z', fill: WHITE },
];

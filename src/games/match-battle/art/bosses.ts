import { both, INK, line, oval, patch, WHITE, type Drawing, type Shape } from '../../../art/drawing';
import { seedFrom } from '../../../core/random';
import { LADDER, type Boss } from '../model/bosses';
import type { Pose } from '../poses';

/** What sets one boss apart. All share the face of each pose, which is drawn around the origin. */
interface Character {
  body: Shape[];
  /** Points right from the shoulder, which is this far from the middle. */
  arm: Shape[];
  shoulder: number;
  /** The colour of the land where he lives. */
  land: string;
}

const SHINE = '#ffffff80';
const GOLD = '#ffd93d';

// In the ladder's order.
const CHARACTERS: Character[] = [
  {
    body: [
      {
        d: 'M-46 50Q-52-30-12-38q12-4 8-20 20 6 22 22Q52-24 46 50q-8 9-18 2-9 8-19 1-9 7-18 0-10 7-19-1-10 7-18-2',
        fill: '#86ec6a',
      },
      patch(oval(-26, -20, 4, 6) + oval(28, 36, 6) + oval(-30, 38, 4) + oval(17, 44, 3), SHINE),
    ],
    arm: [{ d: 'M-6-8Q26-16 25 0T-6 9', fill: '#5fd04f' }],
    shoulder: 42,
    land: '#3fb8a0',
  },
  {
    body: [
      ...both({ d: oval(17, 52, 14, 7), fill: '#b9773f' }),
      { d: 'M-26-24Q-42 50-16 50h32Q42 50 26-24', fill: '#fff1d6' },
      { d: 'M-54-18Q-48-62 0-62T54-18Q0-28-54-18', fill: '#ff5d6c' },
      patch(oval(-29, -38, 8, 7) + oval(2, -48, 10, 8) + oval(32, -35, 7), WHITE),
    ],
    arm: [line('M0 0h16', INK, 5), { d: oval(23, 0, 12, 11) + 'M17-9q6 7 11 1', fill: '#ff5d6c' }],
    shoulder: 32,
    land: '#58b947',
  },
  {
    body: [
      ...both(line('M34 28l16 8 3 14M26 36l12 8 1 11M15 40l7 15', '#b8401c', 6)),
      { d: 'M-42 14q0-24 14-32l2-13 13 6L0-37l13 12 13-6 2 13q14 8 14 32Q38 44 0 44T-42 14', fill: '#ff8a4d' },
      patch('M-26 33Q0 25 26 33 0 50-26 33', SHINE),
    ],
    arm: [{ d: 'M-4-4H4Q8-30 36-11L18 0 35 10Q10 27 4 4H-4', fill: '#f2562e' }],
    shoulder: 39,
    land: '#f0bf55',
  },
  {
    body: [
      line('M0-34v-16'),
      { d: oval(0, -53, 7), fill: '#ff5d6c' },
      { d: 'M-28 38h56a9 9 0 0 1 0 18h-56a9 9 0 0 1 0-18M-42-18h84V2h-84z', fill: '#6878a3' },
      { d: 'M-28-36h56q7 0 7 7v62q0 7-7 7h-56q-7 0-7-7v-62q0-7 7-7', fill: '#b9c9e6' },
      { d: 'M-28-23h56V8h-56z', fill: '#8ff0f0' },
      patch(oval(-22, 48, 4) + oval(0, 48, 4) + oval(22, 48, 4), GOLD),
    ],
    arm: [{ d: 'M-4-4h16l5-9h14v8H21V5h10v8H17l-5-9H-4', fill: GOLD }],
    shoulder: 37,
    land: '#8794b3',
  },
  {
    body: [
      { d: 'M16 50q32 6 34-14l-6-1 13-12 3 18-5-2Q50 62 16 56', fill: '#8f62f0' },
      ...both({ d: 'M12-32q16-8 16-28 14 18 1 38M10 57q2-14 14-11t10 11z', fill: GOLD }),
      { d: oval(0, 32, 26, 23), fill: '#8f62f0' },
      patch(oval(0, 40, 15, 13), '#ffe9a8'),
      { d: 'M-9-33 0-50l9 17', fill: '#ff5d6c' },
      { d: 'M-32 0q-4-36 32-36T32 0q14 33-32 33T-32 0', fill: '#b18cff' },
      patch(oval(-5, 8, 2) + oval(5, 8, 2), INK),
    ],
    arm: [{ d: 'M-4 0 12-38l28 8q-10 6-3 18-12 0-10 15Q14-2 6 12', fill: '#ff8ac2' }],
    shoulder: 30,
    land: '#e0684b',
  },
];

const EYES = [...both({ d: oval(13, -5, 9), fill: WHITE }), patch(oval(-12, -3, 4.5) + oval(12, -3, 4.5), INK)];
const FROWN = both(line('M4-9l20-9', INK, 5));
const THROAT = '#a32b48';
const ROAR: Shape[] = [{ d: 'M-15 13h30q0 17-15 17t-15-17', fill: THROAT }, ...both(patch('M4 14l4 7 4-7', WHITE))];

const POSES: Record<Pose, { face: Shape[]; armAngle: number }> = {
  calm: { face: [...EYES, { d: 'M3 20l5 6 3-8', fill: WHITE }, line('M-12 16q12 8 25 0')], armAngle: 30 },
  winding: { face: [...EYES, ...FROWN, line('M-10 21q10-6 20 0')], armAngle: -10 },
  ready: { face: [...EYES, ...FROWN, { d: 'M-15 14h30v11h-30zm10 0v11m10 0V14', fill: WHITE }], armAngle: -38 },
  striking: { face: [...EYES, ...FROWN, ...ROAR], armAngle: 45 },
  hurt: { face: [...both(line('M21-12 7-5l14 6', INK, 4)), { d: oval(0, 21, 7, 8), fill: THROAT }], armAngle: -20 },
  beaten: {
    face: [...both(line('M13-4q4-3 0-5-6 0-5 6 4 8 11 2 5-9-4-13')), line('M-12 20q4-6 8 0t8 0 8 0')],
    armAngle: 55,
  },
  cheering: { face: [...both(line('M6-2q7-12 15 0', INK, 4)), ...ROAR], armAngle: -45 },
};

/** A host's boss gets one of the same characters, chosen by its name. */
export function characterOf({ name }: Boss): Character {
  const known = LADDER.findIndex((boss) => boss.name === name);
  return CHARACTERS[known < 0 ? seedFrom(name) % CHARACTERS.length : known];
}

export function bossArt(boss: Boss, pose: Pose = 'calm'): Drawing {
  const { body, arm, shoulder } = characterOf(boss);
  const { face, armAngle } = POSES[pose];
  const arms = [1, -1].flatMap((side) =>
    arm.map((shape) => ({ ...shape, transform: `scale(${side} 1)translate(${shoulder} 14)rotate(${armAngle})` })),
  );
  return { viewBox: '-70 -66 140 128', shapes: [...arms, ...body, ...face] };
}

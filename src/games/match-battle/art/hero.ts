import { faceOf, type Mood, type Species } from '../../../art/animals';
import { both, oval, WHITE, type Drawing } from '../../../art/drawing';
import type { Pose } from '../poses';
import { GEMS } from './gems';

const MOUSE_KNIGHT: Species = {
  fur: '#f8e2c4',
  ears: [...both({ d: oval(28, -20, 14), fill: '#ffb9c8' }), { d: 'M-3-30q-4-24 20-17-12 4-12 17', fill: '#fa4b42' }],
  marks: [{ d: 'M-30-10q4-23 30-23t30 23Q0-19-30-10', fill: '#b9c9e6' }],
};

const POSES: Record<Pose, [mood: Mood, swordAngle: number]> = {
  calm: ['calm', 25],
  winding: ['calm', 25],
  ready: ['thinking', 10],
  striking: ['happy', 40],
  hurt: ['surprised', 70],
  beaten: ['surprised', 105],
  cheering: ['happy', 15],
};

export function heroArt(pose: Pose): Drawing {
  const [mood, swordAngle] = POSES[pose];
  return {
    viewBox: '-62 -52 140 118',
    shapes: [
      ...both({ d: oval(13, 58, 11, 6), fill: '#b9773f' }),
      { d: 'M-15 20h30l8 34h-46z', fill: '#3d6bf0' },
      ...faceOf(MOUSE_KNIGHT, mood).shapes,
      {
        d: 'M0-54l7 9v33h8v6H4V8h-8V-6h-11v-6h8v-33z',
        fill: WHITE,
        transform: `translate(28 42)rotate(${swordAngle})`,
      },
      ...GEMS.shield.shapes.map((shape) => ({ ...shape, transform: 'translate(-26 38)scale(.85)' })),
    ],
  };
}

import { h, type VNode } from '@stencil/core';
import type { Playable } from '../model/state';

// Pips on a grid of three by three, numbered from the top left.
const PIPS = ['4', '26', '246', '0268', '02468', '023568'];

export function Die({ value }: { value: number }): VNode {
  return (
    <svg class="die" viewBox="0 0 24 24" aria-hidden="true">
      <rect x="1" y="1" width="22" height="22" rx="5" fill="#fff" stroke="#1b2550" stroke-width="1.3" />
      {[...PIPS[value - 1]].map(Number).map((pip) => (
        <circle cx={6.5 + 5.5 * (pip % 3)} cy={6.5 + 5.5 * Math.floor(pip / 3)} r="2.2" fill="#1b2550" />
      ))}
    </svg>
  );
}

export function Ball(): VNode {
  return (
    <svg class="football" viewBox="-12 -12 24 24" aria-hidden="true" stroke="#1b2550" stroke-width="1.2">
      <circle r="11" fill="#fff" />
      <path d="M0-5 4.8-1.5 3 4h-6l-1.8-5.5z" fill="#1b2550" />
      <path d="M0-5v-6m4.8 9.5 5.7-1.9M3 4l3.5 4.9M-3 4l-3.5 4.9m1.7-10.4-5.7-1.9" />
    </svg>
  );
}

const GOAL = 'M2 13V3h20v10';
const SHIELD = 'M12 2 3 5v7q1 7 9 10 8-3 9-10V5z';

export const CARD_ICONS: Record<Playable, string> = {
  pass: 'M5 9a3 3 0 1 0 .01 0M11 12h11m-5-5 5 5-5 5',
  'shot-left': `${GOAL}M16 22 7 9m0 5V9h5`,
  'shot-right': `${GOAL}M8 22l9-13m0 5V9h-5`,
  intercept: 'M2 8h12m-4-4 4 4-4 4M19 3v14q0 4-5 4H8',
  'block-left': `${SHIELD}m4 10H8l3-3m0 6-3-3`,
  'block-right': `${SHIELD}m-4 10h8l-3-3m0 6 3-3`,
  'free-kick': 'M9 8a6 6 0 1 0 6 6v-1l7-1V8zm0 6v.1M5 4 4 2m6 2V2',
};

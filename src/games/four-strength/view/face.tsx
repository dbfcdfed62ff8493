import { h, type VNode } from '@stencil/core';
import type { Level } from '../model/game';

// A chick, a rabbit, a cat, a bear, a fox and an owl: the colour, what is behind the head, and the nose.
const FACES = [
  ['#ffd93d', 'M12 7 9 2l3 2 3-2z', 'M10 15h4l-2 3z'],
  ['#f6d5e5', 'M7 9C2-2 11-2 11 7h2c0-9 9-9 4 2', 'M11 16h2l-1 1v2'],
  ['#b9c4d6', 'M4 12V3l7 4h2l7-4v9', 'M11 16h2l-1 1zM1 16h6m10 0h6'],
  ['#cf9560', 'M5 11a3.5 3.5 0 1 1 5-4h4a3.5 3.5 0 1 1 5 4', 'M10 16h4l-2 2z'],
  ['#ff8a3d', 'M4 13 3 1l8 6h2l8-6-1 12', 'M4 14q6 1 8 6 2-5 8-6'],
  ['#b79cf0', 'M5 10 3 4l9 3 9-3-2 6', 'M12 13a3.2 3.2 0 1 0 0 .1 3.2 3.2 0 1 0 0-.1M11 17l1 2 1-2'],
];

export function Face({ level }: { level: Level }): VNode {
  const [fill, ears, nose] = FACES[level - 1];
  return (
    <svg class="face" viewBox="0 0 24 24" fill={fill} stroke="#33261c" aria-hidden="true">
      <path d={ears} />
      <circle cx="12" cy="14.5" r="8.5" />
      <path d={nose} fill="#fff" />
      <path d="M9 13v.1m6 0V13" stroke-width="2.2" />
    </svg>
  );
}

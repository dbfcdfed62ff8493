import { h, type VNode } from '@stencil/core';
import { seedFrom } from '../../../core/random';
import { LADDER, type Boss } from '../model/bosses';
import type { Icon } from '../model/grid';

const ICON_ART: Record<Icon, [fill: string, path: string]> = {
  heart: ['#ff5d6c', 'M12 21 4 13a5 5 0 0 1 8-7 5 5 0 0 1 8 7z'],
  energy: ['#ffd93d', 'M14 2 4 14h7l-2 8L20 9h-7z'],
  sword: ['#e8eef8', 'M22 2v5L12 16l2 2-2 2-3-3-5 5-2-2 5-5-3-3 2-2 2 2 9-10z'],
  shield: ['#4fb8ff', 'M12 2 3 5v7q1 7 9 10 8-3 9-10V5zm0 0v20'],
};

export function Gem({ icon }: { icon: Icon }): VNode {
  const [fill, path] = ICON_ART[icon];
  return (
    <svg class="gem" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} fill={fill} stroke="#10173a" stroke-width="1.2" stroke-linejoin="round" />
    </svg>
  );
}

// In the ladder's order: what is behind the body, then the body, each with its colour.
const BOSS_ART = [
  ['#3fae5a', 'M24 12q-3-8 5-9-1 6-5 9', '#86ec6a', 'M4 42Q2 12 24 11t20 31q-5 4-10 0-5 4-10 0-5 4-10 0-5 4-10 0'],
  [
    '#ff5d6c',
    'M2 22Q4 2 24 2t22 20q-22 6-44 0m11-10a3 3 0 1 0 .1 0M32 8a3 3 0 1 0 .1 0',
    '#fff1d6',
    'M12 20q12-3 24 0l2 21q-14 8-28 0z',
  ],
  [
    '#f2663a',
    'M11 26Q-2 16 5 4l4 8 5-7q5 9-1 17m24 4Q50 16 43 4l-4 8-5-7q-5 9 1 17M9 36l-6 8 10-3m26-5 6 8-10-3',
    '#ff9a62',
    'M6 31q2-14 18-14t18 14q-2 12-18 12T6 31',
  ],
  [
    '#ffd93d',
    'M24 14V8a3 3 0 1 1 .1 0M3 24h42v10H3z',
    '#b9c9e6',
    'M12 14h24q4 0 4 4v22q0 4-4 4H12q-4 0-4-4V18q0-4 4-4',
  ],
  [
    '#ffd93d',
    'M13 18 9 2l12 11m6 0L39 2l-4 16M10 36 1 18l11 6m26 12 9-18-11 6',
    '#b18cff',
    'M9 28q0-17 15-17t15 17q3 17-15 17T9 28',
  ],
];

/** A host's boss gets one of the same faces, chosen by its name. */
export function BossArt({ boss: { name } }: { boss: Boss }): VNode {
  const known = LADDER.findIndex((boss) => boss.name === name);
  const [backFill, back, bodyFill, body] = BOSS_ART[known < 0 ? seedFrom(name) % BOSS_ART.length : known];
  return (
    <svg
      class="boss"
      viewBox="0 0 48 48"
      stroke="#10173a"
      stroke-width="1.4"
      stroke-linejoin="round"
      stroke-linecap="round"
      aria-hidden="true"
    >
      <path d={back} fill={backFill} />
      <path d={body} fill={bodyFill} />
      <path d="M18 23a4 4 0 1 0 .1 0M30 23a4 4 0 1 0 .1 0M19 35q5 6 10 0z" fill="#fff" />
      <path d="M19 27v1m10-1v1" stroke-width="3" />
    </svg>
  );
}

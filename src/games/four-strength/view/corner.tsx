import { h, type VNode } from '@stencil/core';
import { centreOf, COLUMNS } from '../../../board/geometry';
import { coinShapes } from '../../../ui/coin';
import type { LessonId } from '../lessons/lesson';
import type { Player } from '../model/board';

const CELL = 24;

/** A small piece of board. Each row is a word: `1` and `2` are coins, `.` is empty, and `*` is a place to look at. */
export function Corner({ rows, stroke }: { rows: string; stroke?: string }): VNode {
  const lines = rows.split(' ');
  const box = { x: -3, y: -3, width: CELL * lines[0].length + 6, height: CELL * lines.length + 6 };
  const place = (mark: string, column: number, row: number): VNode => (
    <g
      class={Number(mark) ? `p${mark}` : mark === '*' ? 'hole wanted' : 'hole'}
      transform={`translate(${centreOf(row * COLUMNS + column, CELL)})`}
    >
      {Number(mark) ? coinShapes(Number(mark) as Player) : <circle r="9.5" />}
    </g>
  );
  return (
    <svg class="picture" viewBox={Object.values(box).join(' ')} aria-hidden="true">
      <rect class="plastic" {...box} rx="12" />
      {lines.flatMap((line, row) => [...line].map((mark, column) => place(mark, column, row)))}
      {stroke && <path class="stroke" d={stroke} transform={`translate(${centreOf(0, CELL)})`} />}
    </svg>
  );
}

/** Each skill at a glance, for a child who has the star coins. */
export const SKILL_PICTURES: Record<LessonId | 'own', string> = {
  rules: '.... .222 1111',
  own: '.*.. 21*. 1221',
  win: '.22. 111*',
  block: '.*. .2. .2. 121',
  'avoid-gift': '22* 21. 121',
  fork: '.22.. *111*',
  'stop-fork': '.11. *22*',
  'win-in-three': '..* .12 11*',
};

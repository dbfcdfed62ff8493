import { h, type VNode } from '@stencil/core';
import type { Player } from '../core/two-players';

const MARKS = {
  1: 'M0-6.4 1.8-2.7 5.9-2.2 2.9.6 3.7 4.7 0 2.7-3.7 4.7-2.9.6-5.9-2.2-1.8-2.7z',
  2: 'M0-5.8a5.2 5.2 0 1 0 .01 0zm0 2.7a2.5 2.5 0 1 1-.01 0z',
};

/** A coin of radius 10 around the origin, to go inside an SVG. Its mark tells the players apart without colour. */
export function coinShapes(player: Player): VNode[] {
  return [
    <circle r="10" />,
    <path class="edge" d="M0-10a10 10 0 1 0 .01 0zm0 .3a9.1 9.1 0 1 1-.01 0z" />,
    <path class="shine" d="M-7-3.5a7.7 7.7 0 0 1 4.6-4.5" />,
    <path class="mark" d={MARKS[player]} />,
  ];
}

export function Coin({ player }: { player: Player }): VNode {
  return (
    <svg class={`p${player}`} viewBox="-10 -10 20 20" aria-hidden="true">
      {coinShapes(player)}
    </svg>
  );
}

import { h, type VNode } from '@stencil/core';
import { COIN_MARKS } from '../art/coins';
import type { Player } from '../core/two-players';

/** A coin of radius 10 around the origin, to go inside an SVG. */
export function coinShapes(player: Player): VNode[] {
  return [
    <circle r="10" />,
    <path class="edge" d="M0-10a10 10 0 1 0 .01 0zm0 .3a9.1 9.1 0 1 1-.01 0z" />,
    <path class="shine" d="M-7-3.5a7.7 7.7 0 0 1 4.6-4.5" />,
    <path class="mark" d={COIN_MARKS[player]} />,
  ];
}

export function Coin({ player }: { player: Player }): VNode {
  return (
    <svg class={`p${player}`} viewBox="-10 -10 20 20" aria-hidden="true">
      {coinShapes(player)}
    </svg>
  );
}

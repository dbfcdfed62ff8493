import { h, type VNode } from '@stencil/core';
import type { Player } from '../core/two-players';

const MARKS = {
  1: 'M0-6 1.7-2.2 5.8-1.8 2.7 1 3.6 5 0 2.9-3.6 5-2.7 1-5.8-1.8-1.7-2.2z',
  2: 'M0-5.2a5.2 5.2 0 1 0 .01 0zm0 2.6a2.6 2.6 0 1 1-.01 0z',
};

/** A coin of radius 10 around the origin, to go inside an SVG. Its mark tells the players apart without colour. */
export function coinShapes(player: Player): VNode[] {
  return [<circle r="10" />, <circle class="rim" r="8" />, <path class="mark" d={MARKS[player]} />];
}

export function Coin({ player }: { player: Player }): VNode {
  return (
    <svg class={`p${player}`} viewBox="-10 -10 20 20" aria-hidden="true">
      {coinShapes(player)}
    </svg>
  );
}

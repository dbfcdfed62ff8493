import { h, type VNode } from '@stencil/core';
import type { Player } from '../core/two-players';
import type { Content } from './view';

export interface Seat {
  player: Player;
  /** A face or a piece. */
  art: Content;
  name: string;
  score?: Content;
  toMove: boolean;
}

export function Seats({ seats }: { seats: Seat[] }): VNode {
  return (
    <div key="seats" class="seats">
      {seats.map(({ player, art, name, score, toMove }) => (
        <div class={{ seat: true, [`seat${player}`]: true, 'to-move': toMove }}>
          {art}
          <span key={`${name} ${score}`}>
            <b>{name}</b>
            {score && <small>{score}</small>}
          </span>
        </div>
      ))}
    </div>
  );
}

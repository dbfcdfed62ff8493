import type { Rules } from '../../games/four-strength/model/board';
import { drop, emptyPosition, winnerOf, type Position } from '../../games/four-strength/model/position';
import type { FourView, Message, Refusal, Seat } from '../protocol/messages';
import type { Referee } from './duel';

export class FourReferee implements Referee {
  private position: Position;

  constructor(rules: Rules) {
    this.position = emptyPosition(rules);
  }

  get winner(): Seat | null | undefined {
    if (this.position.status === 'playing') return undefined;
    const player = winnerOf(this.position);
    return player && ((player - 1) as Seat);
  }

  play(seat: Seat, message: Message): Refusal | undefined {
    const { length } = this.position.moves;
    if (message.type !== 'drop' || message.ply !== length || length % 2 !== seat) return 'not-now';
    const played = drop(this.position, message.column);
    if ('refused' in played) return 'not-now';
    this.position = played.state;
    return undefined;
  }

  view(): FourView {
    return { kind: 'four', rules: this.position.rules, moves: this.position.moves };
  }
}

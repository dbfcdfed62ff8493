import { isRefused } from '../../../core/errors';
import { drop, emptyPosition, winnerOf, type Position } from '../../../games/four-strength/model/position';
import type { FourView } from '../../protocol/events';
import type { Terms } from '../../protocol/messages';
import { NOT_NOW, seatOfPlayer, type Referee } from './referee';

const viewOf = ({ rules, moves }: Position): FourView => ({ kind: 'four', rules, moves });

export const four: Referee<Terms & { kind: 'four' }, Position> = {
  game: 'four-strength',
  kinds: ['four'],
  start: ({ rules }) => emptyPosition(rules),
  play(position, seat, move) {
    const { length } = position.moves;
    if (move.type !== 'drop' || move.ply !== length || length % 2 !== seat) return NOT_NOW;
    const played = drop(position, move.column);
    return isRefused(played) ? NOT_NOW : played.state;
  },
  winner: (position) => (position.status === 'playing' ? undefined : seatOfPlayer(winnerOf(position))),
  view: viewOf,
  watch: viewOf,
};

import { four } from '../../../src/lounge/client/games/four';
import { firstVisit, hasOffer, update } from '../../../src/lounge/client/visit';
import { FOUR, openClass } from '../../support/classroom';

test('a challenge leaves the screen as its game starts, without waiting for the next view of the class', () => {
  const { pupils } = openClass('four-strength');
  const [a, b] = pupils;
  let visit = firstVisit(four);
  const offerAfter = (event) => hasOffer((visit = update(visit, { type: 'heard', event }).visit));
  offerAfter(b.last.welcome);

  a.send({ type: 'challenge', to: b.id, terms: FOUR });
  expect(offerAfter(b.last.class)).toBe(true);
  b.send({ type: 'answer', from: a.id, accept: true });
  expect(offerAfter(b.last.duel)).toBe(false);

  [1, 1, 2, 2, 3, 3, 4].forEach((column, ply) => pupils[ply % 2].send({ type: 'drop', ply, column }));
  a.send({ type: 'challenge', to: b.id, terms: FOUR });
  offerAfter(b.last.duel);
  expect(offerAfter(b.last.class)).toBe(true);
});

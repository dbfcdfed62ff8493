import fc from 'fast-check';
import { randomFrom } from '../../../src/core/random';
import { pairRound } from '../../../src/lounge/server/pairing';
import { opponentsOf, standingsOf } from '../../../src/lounge/server/standings';
import { forAll } from '../../support/property';

const idsUpTo = (count) => Array.from({ length: count }, (_, at) => at + 1);
const result = (winner) => ({ winner, forfeit: false });

/** Plays rounds with random results. `watch` sees each round beside those before it. */
function tournament(seed, attendance, watch) {
  const random = randomFrom(seed);
  const rounds = [];
  for (const ids of attendance) {
    const round = pairRound(ids, rounds, random);
    watch?.(round, ids, rounds);
    for (const game of round.games) game.result = result([0, 0, 1, 1, null][Math.floor(random() * 5)]);
    rounds.push(round);
  }
  return rounds;
}

/** By trying every way. */
function canAvoidRepeats([first, ...rest], rounds) {
  if (!rest.length) return true;
  if (rest.length % 2 === 0 && canAvoidRepeats(rest, rounds)) return true;
  const met = opponentsOf(first, rounds);
  const without = (partner) => rest.filter((id) => id !== partner);
  return rest.some((partner) => !met.includes(partner) && canAvoidRepeats(without(partner), rounds));
}

const hasRepeat = ({ games }, rounds) => games.some(({ pupils: [a, b] }) => opponentsOf(a, rounds).includes(b));
const placed = ({ games, bye }) => [...games.flatMap(({ pupils }) => pupils), ...(bye ? [bye] : [])];

test.each(idsUpTo(40).slice(1))('%i pupils: all play or sit out once, and byes and starts are shared', (count) => {
  const ids = idsUpTo(count);
  const rounds = tournament(count, Array(6).fill(ids), (round, _, earlier) => {
    expect(placed(round).sort((a, b) => a - b)).toEqual(ids);
    // While each has met fewer than half of the others, new partners for all exist.
    if (2 * earlier.length >= count) return;
    const sitsOutAgain = earlier.some(({ bye }) => bye && bye === round.bye);
    expect([hasRepeat(round, earlier), sitsOutAgain]).toEqual([false, false]);
  });
  const seats = rounds.flatMap(({ games }) => games.map(({ pupils }) => pupils));
  const startsAhead = (id) => seats.filter(([a]) => a === id).length - seats.filter(([, b]) => b === id).length;
  expect(Math.max(...ids.map((id) => Math.abs(startsAhead(id))))).toBeLessThanOrEqual(2);
});

test('with pupils coming and going, no pairing repeats while another is possible', () => {
  const attendance = fc.array(fc.subarray(idsUpTo(9), { minLength: 2 }), { minLength: 2, maxLength: 10, size: 'max' });
  forAll(150, fc.tuple(fc.nat(), attendance), ([seed, rounds]) => {
    tournament(seed, rounds, (round, ids, earlier) => {
      expect(placed(round).sort((a, b) => a - b)).toEqual(ids);
      expect(hasRepeat(round, earlier)).toBe(!canAvoidRepeats(ids, earlier));
    });
  });
});

test('winners meet winners', () => {
  const first = { games: [1, 3, 5, 7].map((id) => ({ pupils: [id, id + 1], result: result(id < 5 ? 0 : 1) })) };
  const winners = [1, 3, 6, 8];
  forAll(20, fc.nat(), (seed) => {
    const { games } = pairRound(idsUpTo(8), [first], randomFrom(seed));
    expect(games.map(({ pupils }) => pupils.filter((id) => winners.includes(id)).length).sort()).toEqual([0, 0, 2, 2]);
  });
});

test("a win or a bye is a point and a tie half, and opponents' points break ties", () => {
  const rounds = [
    { games: [{ pupils: [1, 2], result: result(0) }], bye: 3 },
    { games: [{ pupils: [3, 1], result: result(null) }], bye: 2 },
  ];
  expect(
    standingsOf(rounds).map(({ id, place, points, opponentsPoints }) => [id, place, points, opponentsPoints]),
  ).toEqual([
    [1, 1, 1.5, 2.5],
    [3, 2, 1.5, 1.5],
    [2, 3, 1, 1.5],
  ]);
});

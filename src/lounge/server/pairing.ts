// Swiss pairing, as the perfect matching of least cost.
import blossom from 'edmonds-blossom-fixed';
import { shuffled } from '../../core/random';
import type { Round } from '../protocol/events';
import { opponentsOf, standingsOf } from './standings';

/** Each cost outweighs all that the lesser ones can add up to, for 40 pupils and 20 rounds. */
const COST = { repeat: 1e13, anotherBye: 1e11, startsOutOfTurn: 1e7, pointsApart: 100, sameStart: 1 };

interface Entrant {
  id: number;
  points: number;
  byes: number;
  met: number[];
  /** Games started, less games not started. */
  starts: number;
  startedLast: boolean;
}

function entrantsOf(ids: number[], rounds: Round[]): Entrant[] {
  const standings = standingsOf(rounds);
  return ids.map((id) => {
    const { points = 0, byes = 0 } = standings.find((row) => row.id === id) ?? {};
    const seats = rounds.flatMap(({ games }) =>
      games.map(({ pupils }) => pupils.indexOf(id)).filter((seat) => seat >= 0),
    );
    const starts = seats.reduce((sum, seat) => sum + (seat ? -1 : 1), 0);
    return { id, points, byes, met: opponentsOf(id, rounds), starts, startedLast: seats.at(-1) === 0 };
  });
}

function pairCost(a: Entrant, b: Entrant): number {
  // If both are due the same seat, one must take the other again.
  const clash = a.starts * b.starts > 0 ? Math.min(Math.abs(a.starts), Math.abs(b.starts)) : 0;
  return (
    COST.repeat * a.met.filter((id) => id === b.id).length +
    COST.startsOutOfTurn * clash +
    COST.pointsApart * (2 * (a.points - b.points)) ** 2 +
    COST.sameStart * Number(a.startedLast === b.startedLast)
  );
}

/** The bye goes to someone who has had the fewest, from the foot of the table. */
function byeCost({ byes, points }: Entrant): number {
  return COST.anotherBye * byes + COST.pointsApart * (2 * points) ** 2;
}

function starterFirst(a: Entrant, b: Entrant): number {
  return a.starts - b.starts || Number(a.startedLast) - Number(b.startedLast);
}

/** The next round for the pupils who are here now, whoever was in the earlier ones. */
export function pairRound(ids: number[], earlier: Round[], random: () => number): Round {
  const entrants = entrantsOf(shuffled(ids, random), earlier);
  const BYE = entrants.length;
  const costs = entrants.flatMap((a, from): [number, number, number][] => [
    ...entrants.slice(from + 1).map((b, after): [number, number, number] => [from, from + 1 + after, pairCost(a, b)]),
    ...(entrants.length % 2 ? [[from, BYE, byeCost(a)] as [number, number, number]] : []),
  ]);
  const dearest = Math.max(...costs.map(([, , cost]) => cost));
  const partners = blossom(
    costs.map(([from, to, cost]) => [from, to, dearest + 1 - cost]),
    true,
  );
  const games = entrants.flatMap((entrant, at) =>
    at < partners[at] && partners[at] < BYE
      ? { pupils: [entrant, entrants[partners[at]]].sort(starterFirst).map(({ id }) => id) }
      : [],
  );
  return { games, bye: entrants[partners[BYE]]?.id };
}

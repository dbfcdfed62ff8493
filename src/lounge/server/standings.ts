import type { Round, Standing } from '../protocol/events';

/** A win or a bye is a point, and a tie is half. */
function tallyOf(id: number, rounds: Round[]): Omit<Standing, 'place' | 'opponentsPoints'> {
  const played = rounds.flatMap(({ games }) => games).filter(({ pupils, result }) => result && pupils.includes(id));
  const tied = played.filter(({ result }) => result!.winner === null).length;
  const won = played.filter(({ pupils, result }) => result!.winner === pupils.indexOf(id)).length;
  const byes = rounds.filter(({ bye }) => bye === id).length;
  return { id, points: won + byes + tied / 2, won, tied, lost: played.length - won - tied, byes };
}

export function opponentsOf(id: number, rounds: Round[]): number[] {
  return rounds.flatMap(
    ({ games }) => games.find(({ pupils }) => pupils.includes(id))?.pupils.filter((other) => other !== id) ?? [],
  );
}

/** Everyone who has been in a round, from the first place down. */
export function standingsOf(rounds: Round[]): Standing[] {
  const ids = new Set(
    rounds.flatMap(({ games, bye }) => [...games.flatMap(({ pupils }) => pupils), ...(bye ? [bye] : [])]),
  );
  const tallies = new Map([...ids].map((id) => [id, tallyOf(id, rounds)]));
  const rows = [...tallies.values()].map((tally) => ({
    ...tally,
    opponentsPoints: opponentsOf(tally.id, rounds).reduce((sum, other) => sum + tallies.get(other)!.points, 0),
  }));
  const lead = (a: (typeof rows)[0], b: (typeof rows)[0]): number =>
    a.points - b.points || a.opponentsPoints - b.opponentsPoints;
  return rows
    .map((row) => ({ ...row, place: 1 + rows.filter((other) => lead(other, row) > 0).length }))
    .sort((a, b) => a.place - b.place || a.id - b.id);
}

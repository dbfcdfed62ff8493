import { toCsv } from '../../core/csv';
import { translator } from '../../core/translate';
import { lounge as en } from '../../locales/en';
import { nickname, type Words } from '../client/pupils';
import type { Round } from '../protocol/events';
import type { Desk } from './desk';

export const english: Words = translator('en', [en]);

export function nameOf({ key }: Desk, id: number): string {
  return key?.names[id]?.trim() || nickname(english, id);
}

function roundWords(desk: Desk, id: number, { games, bye }: Round): string {
  const game = games.find(({ pupils }) => pupils.includes(id));
  if (!game) return bye === id ? 'Bye' : 'Absent';
  const { pupils, result } = game;
  const outcome = !result
    ? 'Playing'
    : result.winner === null
      ? 'Tied with'
      : pupils[result.winner] === id
        ? 'Beat'
        : 'Lost to';
  const how = !result?.forfeit ? '' : result.cause === 'teacher' ? ' (ended by the teacher)' : ' (forfeit)';
  return `${outcome} ${nameOf(
    desk,
    pupils.find((other) => other !== id)!,
  )}${how}`;
}

export function tournamentCsv(desk: Desk): string {
  const { standings, rounds } = desk.view!.tournament!;
  const head = [
    'Place',
    'Name',
    'Nickname',
    'Points',
    'Won',
    'Tied',
    'Lost',
    'Byes',
    'Opponents’ points',
    ...rounds.map((_, at) => `Round ${at + 1}`),
  ];
  const rows = standings.map(({ id, place, points, won, tied, lost, byes, opponentsPoints }) => [
    place,
    desk.key?.names[id] ?? '',
    nickname(english, id),
    ...[points, won, tied, lost, byes, opponentsPoints],
    ...rounds.map((round) => roundWords(desk, id, round)),
  ]);
  return toCsv([head, ...rows]);
}

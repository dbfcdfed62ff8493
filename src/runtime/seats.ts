// What the games for two share: who sits where, and which opponent a goal asks for.
import type { OptionReader } from '../core/option-reader';
import type { Setting } from '../core/preferences';
import { isolate } from '../core/translate';
import { FRIEND, meetsGoal, ownsAllWins, type Player, type Strength } from '../core/two-players';
import { tidyWord } from '../core/typed-text';
import type { AppTypes, Snapshot } from './app';
import { gamesProgress } from './snapshot';

export type Opponent = 'human' | 'computer';
const OPPONENTS: Opponent[] = ['human', 'computer'];

export interface SeatProps {
  opponent?: string;
  player1Name?: string;
  player2Name?: string;
}

export interface SeatOptions {
  opponent: Setting<Opponent>;
  names: Record<Player, string>;
  /** The side that the host gave a child who plays the computer. She keeps its name, whoever starts. */
  childSeat: Player;
  /** The opponent that a goal asks for, if the host set one. */
  asked?: Strength;
}

type Seated = AppTypes & { options: SeatOptions };

export function readSeats(read: OptionReader, props: SeatProps, level: Strength, childSeat: Player): SeatOptions {
  const given = read.choice('opponent', props.opponent, OPPONENTS);
  return {
    opponent: { name: 'opponent', given, values: OPPONENTS },
    names: { 1: read.name('player-1-name', props.player1Name), 2: read.name('player-2-name', props.player2Name) },
    childSeat,
    asked: given === 'computer' ? level : tidyWord(props.opponent) === 'human' ? FRIEND : undefined,
  };
}

export function forBoth<Value>(valueOf: (player: Player) => Value): Record<Player, Value> {
  return { 1: valueOf(1), 2: valueOf(2) };
}

/** Both sides' names, when the computer has this side and this name, or no side at all. */
export function playerNames<A extends Seated>(
  { options, lang, t }: Snapshot<A>,
  computer?: { side: Player; name: string },
): Record<Player, string> {
  return forBoth((player) => {
    if (player === computer?.side) return computer.name;
    return isolate(options.names[computer ? options.childSeat : player], lang) || t(`player${player}`);
  });
}

/** The names on the scoreboard. A side has its host's name only if every win there is that person's. */
export function scoreNames<A extends Seated>(snapshot: Snapshot<A>): Record<Player, string> {
  const { scores, options, t } = snapshot;
  const names = playerNames(snapshot);
  return forBoth((player) =>
    ownsAllWins(scores.totals, player, options.childSeat) ? names[player] : t(`player${player}`),
  );
}

/** Each side's wins against a friend, or against this level of the computer. Undefined while some are `unsided`. */
export function winsOf<A extends Seated>(
  { scores: { totals } }: Snapshot<A>,
  computer?: { side: Player; level?: number },
): Record<Player, number | undefined> {
  const total = (name: string): number => totals[name] ?? 0;
  return forBoth((player) => {
    if (!computer)
      return !totals.unsided
        ? total(`player${player}`) - total(`alone${player}`) - total(`computer${player}`)
        : undefined;
    const [child, machine] = computer.level
      ? [`won${computer.level}`, `lost${computer.level}`]
      : [`alone${player}`, `computer${player}`];
    return total(player === computer.side ? machine : child);
  });
}

/** Says so when a game against this opponent would not count toward a goal that is still open. */
export function goalNote<A extends Seated>(
  snapshot: Snapshot<A>,
  opponent: Strength,
  askedName: string,
): string | undefined {
  const { options, t } = snapshot;
  const countsGames = options.goal === 'finish' || options.goal === 'win';
  if (!options.hasGoal || !countsGames || meetsGoal(opponent, options.asked)) return undefined;
  const { done, total } = gamesProgress(snapshot, options.asked);
  return done < total ? t('notCounted', { name: options.asked ? askedName : t('human') }) : undefined;
}

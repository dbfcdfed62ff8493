// What games often ask of a snapshot.
import { progressOf, type Progress } from '../core/goal';
import { matchOutcome, startMatch, type Match } from '../core/match';
import type { Game } from '../core/game';
import { preferred, type Setting } from '../core/preferences';
import { gamesTowardGoal, type Strength } from '../core/two-players';
import type { Action, App, AppTypes, Snapshot, Surroundings } from './app';

/** The player's choice for an option, or else the host's value. */
export function chosen<Value extends string>(
  { options, choices }: Pick<Surroundings<AppTypes>, 'options' | 'choices'>,
  setting: Setting<Value>,
): Value {
  return options.noSettings ? setting.given : preferred(choices, setting);
}

/** A setting with the value that it has now, as a view shows it. */
export interface Choice<Value extends string = string> {
  setting: Setting<Value>;
  value: Value;
}

export function choiceOf<A extends AppTypes, Value extends string>(
  snapshot: Snapshot<A>,
  setting: Setting<Value>,
): Choice<Value> {
  return { setting, value: chosen(snapshot, setting) };
}

export function asksWho({
  options,
  profile,
  frame,
}: Pick<Surroundings<AppTypes>, 'options' | 'profile' | 'frame'>): boolean {
  return options.profiles && (!profile || frame.asksAgain === 'now');
}

export function newMatch<A extends AppTypes>(app: App<A>, surroundings: Surroundings<A>): Match<A['game']> {
  return startMatch(app.game, surroundings.nextId, app.setup(surroundings, surroundings.nextId));
}

/** Toward a goal of games finished or won. `asked` is the opponent that the host set, if any. */
export function gamesProgress<A extends AppTypes>({ options, scores }: Snapshot<A>, asked?: Strength): Progress {
  return progressOf(options.goal, options.goalCount, gamesTowardGoal(scores.totals, options.goal, asked));
}

export type Optional<Item> = Item | false | undefined;

/** Leaves out the entries of a list whose condition does not hold. */
export function present<Item>(...items: Optional<Item>[]): Item[] {
  return items.filter((item): item is Item => !!item);
}

type GameAction = Action<{ type: 'new-game' } | { type: 'open'; page: string }>;

/** New game once a game is over, Cancel game while one is under way, and nothing before the first move. */
export function gameAction<A extends AppTypes>(game: Game<A['game']>, { match, t }: Snapshot<A>): Optional<GameAction> {
  if (matchOutcome(game, match))
    return { name: 'new-game', label: t('newGame'), intent: { type: 'new-game' }, primary: true };
  return match.moves.length > 0 && { name: 'cancel', label: t('cancelGame'), intent: { type: 'open', page: 'cancel' } };
}

/** An action that opens the page of the same name. */
export function pageAction(name: string, label: string): Action<{ type: 'open'; page: string }> {
  return { name, label, intent: { type: 'open', page: name } };
}

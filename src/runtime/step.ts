// The pure heart of the loop: a snapshot and a message give the next snapshot, and what the world is to hear.
import { isRefused, type Result } from '../core/errors';
import { matchOutcome, startMatch, type Match } from '../core/match';
import { countOnce } from '../core/tally';
import type { App, AppTypes, Change, CommonIntent, Message, Snapshot, Tune, Update } from './app';
import { commonUpdate } from './common-update';
import { withoutPage } from './frame-state';

/** A snapshot, with all that has happened on the way to it and is yet to be carried out. */
export interface Step<A extends AppTypes> {
  snapshot: Snapshot<A>;
  /** The match was changed here, so it is to be saved. */
  savesMatch?: boolean;
  say?: Update<A>['say'];
  speak?: string;
  sound?: Tune;
  cheer?: boolean;
  unseen?: boolean;
  toRoom?: Update<A>['toRoom'];
  /** A save was opened, so nothing on screen goes on from before. */
  opened?: boolean;
  events: [name: string, detail: object][];
}

function counted<A extends AppTypes>(app: App<A>, snapshot: Snapshot<A>, match: Match<A['game']>): Snapshot<A> {
  const totals = matchOutcome(app.game, match);
  return totals ? { ...snapshot, scores: countOnce(snapshot.scores, match.id, totals) } : snapshot;
}

/** Puts a match of this element's making on the board, counts what that ends, and tells the host. */
function withOwnMatch<A extends AppTypes>(
  app: App<A>,
  step: Step<A>,
  match: Match<A['game']>,
  moved?: object,
): Step<A> {
  const before = step.snapshot.match;
  const wasOver = !!matchOutcome(app.game, before);
  const abandoned = match.id !== before.id && before.moves.length > 0 && !wasOver;
  const ended = abandoned ? { ...before, canceled: true as const } : matchOutcome(app.game, match) && match;
  const events = [...step.events];
  if (moved) events.push(['fs-move', { ...moved, ...app.describe(match) }]);
  if (ended) events.push(['fs-game-end', app.describe(ended)]);
  const snapshot = { ...counted(app, step.snapshot, ended ?? before), match, movedElsewhere: false };
  // In a duel, the winner may be on another device.
  const cheer = step.cheer || (moved && !snapshot.options.room?.duel && matchOutcome(app.game, match)?.includes('won'));
  return { ...step, snapshot, events, cheer, savesMatch: true };
}

/** Tells the game that its match was replaced. A question about the one before is closed. */
export function replaced<A extends AppTypes>(app: App<A>, step: Step<A>, before: Match<A['game']>): Step<A> {
  const { match, frame } = step.snapshot;
  const outdated = frame.page === 'cancel' && (match.id !== before.id || !!matchOutcome(app.game, match));
  const snapshot = outdated ? { ...step.snapshot, frame: withoutPage(frame) } : step.snapshot;
  return tell(app, { ...step, snapshot }, { type: 'replaced', before });
}

/** A match with no move yet follows the options. */
function followOptions<A extends AppTypes>(app: App<A>, step: Step<A>): Step<A> {
  const { match } = step.snapshot;
  const setup = match.moves.length ? match.setup : app.setup(step.snapshot, match.id);
  if (setup === match.setup || JSON.stringify(setup) === JSON.stringify(match.setup)) return step;
  return replaced(
    app,
    { ...step, snapshot: { ...step.snapshot, match: startMatch(app.game, match.id, setup) } },
    match,
  );
}

function apply<A extends AppTypes>(app: App<A>, before: Step<A>, update: Update<A>): Result<Step<A>> {
  const {
    match,
    moved,
    movedRemotely,
    toRoom = before.toRoom,
    say = before.say,
    sound = before.sound,
    cheer = before.cheer,
    speak,
    unseen,
    emit,
    next,
    ...changes
  } = update;
  const events = [...before.events, ...Object.entries((emit ?? {}) as Record<string, object>)];
  let step: Step<A> = {
    ...before,
    snapshot: { ...before.snapshot, ...changes },
    say,
    speak,
    unseen,
    sound,
    cheer,
    toRoom,
    events,
  };
  if (match && next?.type === 'opened') {
    // A save from a code takes the place of the game on the board, which is not canceled by that.
    step = { ...step, snapshot: { ...step.snapshot, match, movedElsewhere: false }, savesMatch: true };
  } else if (match) {
    step = withOwnMatch(app, step, match, moved);
    if (!moved && !movedRemotely) step = replaced(app, step, before.snapshot.match);
  }
  return next ? advance(app, step, next) : followOptions(app, step);
}

/** What the runtime itself does about a change, before the game hears of it. */
function prepare<A extends AppTypes>(app: App<A>, step: Step<A>, { type }: Message<A>): Step<A> {
  const { snapshot } = step;
  if (type === 'opened') {
    // The browser may have died between saving the last move and saving its score.
    const opened = { ...counted(app, snapshot, snapshot.match), ui: app.startUi(snapshot.match, snapshot) };
    return followOptions(app, { ...step, snapshot: opened, opened: true });
  }
  if (type !== 'options') return step;
  const locked = snapshot.options.noSettings && snapshot.frame.page === 'settings';
  return followOptions(app, locked ? { ...step, snapshot: { ...snapshot, frame: withoutPage(snapshot.frame) } } : step);
}

/** A host may set its options one by one, and what the save is worth half-way through was never earned. */
function keepsMark<A extends AppTypes>(message: Message<A>): boolean {
  return !('fleeting' in message) && !['opened', 'options', 'replaced', 'profile'].includes(message.type);
}

function withMarkKept<A extends AppTypes>(app: App<A>, step: Step<A>): Step<A> {
  const rows = app.keepMark(step.snapshot);
  return rows === step.snapshot.rows ? step : { ...step, snapshot: { ...step.snapshot, rows } };
}

/** Handles one message, and those that follow from it. A refusal changes nothing. */
export function advance<A extends AppTypes>(app: App<A>, before: Step<A>, message: Message<A>): Result<Step<A>> {
  const step = prepare(app, before, message);
  const update =
    app.update(step.snapshot, message) ?? commonUpdate(app, step.snapshot, message as CommonIntent | Change<A>);
  const result = isRefused(update) ? update : apply(app, step, update);
  return isRefused(result) || !keepsMark(message) ? result : withMarkKept(app, result);
}

/** `advance` for a change, which a game cannot refuse. */
export function tell<A extends AppTypes>(app: App<A>, step: Step<A>, change: Change<A>): Step<A> {
  const result = advance(app, step, change);
  return isRefused(result) ? step : result;
}

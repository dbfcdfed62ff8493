import { isRefused, quote, refuse, type Result } from '../../core/errors';
import { copyOf } from '../../core/json';
import { playMove } from '../../core/match';
import { tidyWord } from '../../core/typed-text';
import type { Message, Task, Tune } from '../../runtime/app';
import { computersTurn } from '../../runtime/computer';
import { withoutPage, withPage, type FrameState } from '../../runtime/frame-state';
import { BIG_CALLS, callsOf, commentary, factsSoFar, isUnderWay, timelineOf, type Showing } from './commentary';
import { kickDuel, ownSide } from './duel';
import { en } from './texts';
import { computerMove } from './model/computer';
import { kickShot } from './model/game';
import { MOVES, refusalOf, viewOf, type Refusal } from './model/legal-moves';
import type { Fact, Move, State } from './model/state';
import { isComputersTurn, isOthersTurn, mustSkip, shownOffer, trueOffer } from './turn-button';
import type { KickShot, Snapshot, Update } from './types';

const THINKING_MS = 700;
/** Long enough to read why. */
const FORCED_SKIP_MS = 2500;
/** And to look at the card that a trade brought. */
const SKIP_AFTER_TRADE_MS = 5000;
const STAND_BY_MS = 8000;
const MOVE_TUNE = [294];

/** The cards go at once: sliding away would show the next player's hand. */
function withoutCards(frame: FrameState): FrameState {
  const closed = frame.page === 'cards' || frame.page === 'handover' ? withoutPage(frame) : frame;
  return closed.leaving === 'cards' ? { ...closed, leaving: '' } : closed;
}

function tuneOfNewCalls(showing: Showing, factsShown: number): Tune {
  return callsOf(factsSoFar(showing).slice(factsShown)).flatMap((call) => BIG_CALLS[call] ?? []);
}

/** Shows a move that has led to this match. */
function showMove(snapshot: Snapshot, match: Snapshot['match'], before: State, facts: Fact[]): Update {
  const { t, ui, frame } = snapshot;
  const { goals, over, traded } = match.state;
  const showing = { before, facts, beat: 0 };
  const keepsCards = traded && frame.page === 'cards';
  return {
    match,
    ui: { ...ui, showing },
    frame: keepsCards ? frame : withoutCards(frame),
    sound: [...MOVE_TUNE, ...tuneOfNewCalls(showing, 0)],
    say: ({ names, drawnCard, trueStatus, situation, whySkipped }) => [
      commentary(t, names, before, facts),
      goals !== before.goals && t('score', { first: goals[0], second: goals[1] }),
      keepsCards && drawnCard,
      trueStatus,
      !over && situation,
      whySkipped,
    ],
  };
}

function makeMove(snapshot: Snapshot, move: Move): Result<Update> {
  const { state: before } = snapshot.match;
  if (kickDuel(snapshot)) {
    const refused = refusalOf(viewOf(before), move);
    return refused ? { refused } : { toRoom: { move } };
  }
  const turn = playMove(kickShot, snapshot.match, MOVES.indexOf(move));
  if (isRefused(turn)) return turn;
  // A copy, so that a host cannot reach into the game.
  return {
    ...showMove(snapshot, turn.match, before, turn.facts),
    moved: { player: before.player, move, facts: copyOf(turn.facts) },
  };
}

/** Takes the server's match. Its moves are not all known here, so only their number is kept. */
function followDuel(snapshot: Snapshot, opened: boolean): Update {
  const { play, open, won } = kickDuel(snapshot)!;
  const { ply, state, last } = play;
  const ahead = ply - snapshot.match.moves.length;
  if (!ahead && !opened) return open ? {} : { frame: withoutCards(snapshot.frame) };
  const match = { ...snapshot.match, state, moves: Array<number>(ply).fill(0) };
  if (opened || ahead !== 1) return { match };
  return { ...showMove(snapshot, match, last!.before, last!.facts), movedRemotely: true, cheer: won };
}

function playForHost(snapshot: Snapshot, typed: unknown): Result<Update> {
  const move = tidyWord(typeof typed === 'string' ? typed : '').replace(/[ _]/g, '-') as Move;
  const result = isOthersTurn(snapshot) ? { refused: 'not-your-turn' } : makeMove(snapshot, move);
  if (!isRefused(result)) return result;
  const why = result.refused === 'invalid-move' ? `The moves are ${MOVES.join(', ')}.` : en[result.refused as Refusal];
  return refuse(result.refused, `${quote(typed)} is refused. ${why}`);
}

function takeTurn(snapshot: Snapshot): Result<Update> {
  const { frame, ui } = snapshot;
  const offer = trueOffer(snapshot);
  // The button never does what it did not say: it shows how the move ended instead.
  if (ui.showing && offer !== shownOffer(snapshot))
    return { ui: { ...ui, showing: { ...ui.showing, beat: timelineOf(ui.showing.facts).at(-1)! } } };
  if (offer === 'roll' || offer === 'skip') return makeMove(snapshot, offer);
  return offer === 'myCards' ? { frame: withPage(frame, ownSide(snapshot) ? 'cards' : 'handover', 'turn') } : {};
}

function nextBeat({ facts, beat }: Showing): number {
  return timelineOf(facts).find((start) => start > beat)!;
}

export function update(snapshot: Snapshot, message: Message<KickShot>): Result<Update> | undefined {
  const { match, frame, ui, t } = snapshot;
  switch (message.type) {
    case 'turn':
      return takeTurn(snapshot);
    case 'pick': {
      const result = frame.page === 'cards' ? makeMove(snapshot, message.move) : {};
      return isRefused(result) ? { say: () => [t(result.refused as Refusal)] } : result;
    }
    case 'reply':
      return makeMove(snapshot, message.move);
    case 'play':
      return playForHost(snapshot, message.move);
    case 'home':
      return { ui: { leftHome: message.shown ? undefined : match.id }, say: ({ status }) => [status] };
    case 'beat': {
      const showing = { ...ui.showing!, beat: nextBeat(ui.showing!) };
      return { ui: { ...ui, showing }, sound: tuneOfNewCalls(showing, factsSoFar(ui.showing).length) };
    }
    case 'opened':
    case 'options':
      return kickDuel(snapshot) && followDuel(snapshot, message.type === 'opened');
    case 'replaced':
      return { ui: { leftHome: ui.leftHome }, frame: withoutCards(frame) };
    default:
      return undefined;
  }
}

export function tasks(snapshot: Snapshot): Task<KickShot>[] {
  const { match, ui } = snapshot;
  if (ui.showing && isUnderWay(ui.showing)) {
    const { beat } = ui.showing;
    const pause = { beats: nextBeat(ui.showing) - beat };
    return [{ key: `beat ${match.moves.length} ${beat}`, pause, message: () => ({ type: 'beat', fleeting: true }) }];
  }
  if (mustSkip(snapshot) && ['', 'cards'].includes(snapshot.frame.page))
    return computersTurn(snapshot, {
      standByMs: STAND_BY_MS,
      pause: { ms: snapshot.frame.page ? SKIP_AFTER_TRADE_MS : FORCED_SKIP_MS },
      message: () => ({ type: 'reply', move: 'skip' }),
    });
  if (!isComputersTurn(snapshot)) return [];
  return computersTurn(snapshot, {
    standByMs: STAND_BY_MS,
    pause: { ms: THINKING_MS },
    message: () => ({ type: 'reply', move: computerMove(viewOf(match.state)) }),
  });
}

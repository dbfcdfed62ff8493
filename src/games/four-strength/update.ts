import { isRefused, type Result } from '../../core/errors';
import { matchOutcome, startMatch, type Match } from '../../core/match';
import { migrateResults } from '../../core/migrate';
import type { Preferences } from '../../core/preferences';
import { tidyWord } from '../../core/typed-text';
import type { Message } from '../../runtime/app';
import { backToPlay, withPage, withWhoAsked, type FrameState } from '../../runtime/frame-state';
import { momentOf, rulesOf } from './activities';
import { asked } from './activities/check-play';
import { dailyNow, deal } from './activities/daily-play';
import { askForCoin, followDuel, fourDuel } from './activities/duel';
import { nextStep } from './activities/hints';
import { chancesNow, judge, judgingTasks } from './activities/judging';
import { openLesson } from './activities/lesson-offer';
import { turnTo } from './activities/lesson-play';
import { dropCoin, undo } from './activities/match-play';
import { afterLesson, offered, openPuzzles } from './activities/openings';
import { placeOf } from './activities/puzzle-play';
import { begin, GAME } from './activities/turns';
import { openStop, pageOf, playAnimal } from './activities/unit-play';
import { withPlace } from './coach/record';
import { withLessonLeft } from './lessons/record';
import { fourStrength, type FourStrengthTypes, type Level } from './model/game';
import { refuseMove } from './model/notation';
import { sayLine, sayScene, TUNES } from './narration';
import { contentOf, puzzlesOf, sameSetup, setupOf } from './setup';
import type { Activity, FourStrength, Hint, Snapshot, Task, Ui, Update } from './types';

function withBoardTo(snapshot: Snapshot, activity: Activity): Ui {
  return { activity, settled: momentOf(snapshot, activity).position, unjudged: snapshot.ui.unjudged };
}

function hintOf({ ui: { activity } }: Snapshot): Hint | undefined {
  return 'hint' in activity ? activity.hint : undefined;
}

function withHint({ ui }: Snapshot, hint: Hint | undefined): Activity {
  return { ...ui.activity, hint } as Activity;
}

/** A move by a player, who gets a note where a script gets an error. */
function press(snapshot: Snapshot, column: number, row?: number): Update {
  const { ui, t } = snapshot;
  const { open, tap, position } = momentOf(snapshot);
  // A slow double-tap on her own move must not sweep its reason away.
  if (tap) return position.moves.endsWith(String(column)) ? {} : { next: tap };
  const result = open ? rulesOf(ui.activity).press!(snapshot, ui.activity, column, row) : {};
  return isRefused(result) ? { ui: { ...ui, columnFull: true }, say: () => [t('full')], sound: TUNES.refused } : result;
}

function playForHost(snapshot: Snapshot, move: unknown): Result<Update> {
  const { activity } = snapshot.ui;
  const rules = rulesOf(activity);
  const column = typeof move === 'string' ? Number(tidyWord(move)) : (move as number);
  const { open, position } = momentOf(snapshot, rules.ownsBoard ? activity : GAME);
  const closed = { refused: position.status === 'playing' ? 'not-your-turn' : 'game-over' };
  const result = !rules.ownsBoard
    ? (fourDuel(snapshot) ? askForCoin : dropCoin)(snapshot, column)
    : open
      ? rules.press!(snapshot, activity, column)
      : closed;
  return isRefused(result) ? refuseMove(result, move, position.moves.length + 1) : result;
}

/** Starts a game against this animal, or with no level against a friend. It is offered only between games. */
function playLevel(snapshot: Snapshot, level?: Level): Update {
  const { choices, options, frame, match } = snapshot;
  const opponent: Preferences = { opponent: [level ? 'computer' : 'human', options.opponent.given] };
  return {
    choices: { ...choices, ...opponent, ...(level && { level: [String(level), options.level.given] }) },
    frame: backToPlay(frame),
    next: matchOutcome(fourStrength, match) ? { type: 'new-game' } : { type: 'options', before: snapshot },
    say: ({ names, status }) => [`${names[1]}, ${names[2]}`, status],
  };
}

/** The unit opens on its map, and no other activity has that page. */
function frameFor({ options, frame }: Snapshot): FrameState {
  const showsUnit = /^(unit|week-)/.test(frame.page);
  if (options.activity !== 'unit') return showsUnit ? backToPlay(frame) : frame;
  return frame.page && !showsUnit ? frame : withPage(frame, 'unit', '');
}

/** A finished step is where a shared tablet changes hands. */
function backInUnit(snapshot: Snapshot, page: string): FrameState {
  const { frame, options, ui } = snapshot;
  const { steps, checks, position } = momentOf(snapshot);
  const finished = steps
    ? steps.done === steps.total
    : !!checks || (ui.activity.kind === 'game' && position.status !== 'playing');
  return withWhoAsked(withPage(frame, page, ''), options.profiles && finished);
}

/** Gives the board to what the host offers. */
function offer(before: Snapshot): Update {
  const { rules, positions } = contentOf(before).list;
  const snapshot = { ...before, rows: migrateResults(before.rows, rules, positions) };
  const { options, rows, ui } = snapshot;
  if (options.activity === 'play' && !rulesOf(ui.activity).standsAlone) return { rows };
  return { rows, ui: withBoardTo(snapshot, offered(snapshot)), frame: frameFor(snapshot) };
}

function followOptions(snapshot: Snapshot, before: Snapshot): Update {
  const { match, options } = snapshot;
  const setup = setupOf(snapshot);
  // The computer's opening coin is no game under way: a new setting need not wait for the next one.
  const onlyOpened = match.moves.length === 1 && match.setup.computer && momentOf(snapshot, GAME).open;
  const restarts = onlyOpened && !sameSetup(setup, setupOf(before)) && !sameSetup(setup, match.setup);
  const sameOffer =
    options.activity === before.options.activity &&
    options.lesson === before.options.lesson &&
    contentOf(snapshot).key === contentOf(before).key;
  return { ...(!sameOffer && offer(snapshot)), ...(restarts && { match: startMatch(fourStrength, match.id, setup) }) };
}

/** Whatever was said about the match before is dropped. */
function followMatch(snapshot: Snapshot, before: Match<FourStrengthTypes>): Update {
  const { ui, match } = snapshot;
  if (rulesOf(ui.activity).standsAlone) return {};
  const goesOn =
    ui.activity.kind === 'game' && match.id === before.id && match.state.moves.startsWith(before.state.moves);
  return { ui: { ...withBoardTo(snapshot, GAME), ...(goesOn && { settled: ui.settled }) } };
}

export function update(snapshot: Snapshot, message: Message<FourStrength>): Result<Update> | undefined {
  const { ui, rows, frame } = snapshot;
  const { activity } = ui;
  if (fourDuel(snapshot) && (message.type === 'opened' || message.type === 'options'))
    return followDuel(snapshot, (column) => dropCoin(snapshot, column));
  switch (message.type) {
    case 'press':
      return press(snapshot, message.column, message.row);
    case 'play':
      return playForHost(snapshot, message.move);
    case 'reply':
      return activity.kind === 'game'
        ? dropCoin(snapshot, message.column, true)
        : rulesOf(activity).press!(snapshot, activity, message.column);
    case 'anyway':
      return activity.kind === 'think-ahead' ? dropCoin(snapshot, activity.column) : {};
    case 'undo':
      // Another tab may have moved since the button was drawn.
      return message.from === snapshot.match ? undo(snapshot) : {};
    case 'hint':
      if (!momentOf(snapshot).open || activity.kind === 'check') return {};
      return {
        ...rulesOf(activity).noteHint?.(snapshot, activity),
        next: { type: 'show', activity: withHint(snapshot, nextStep(hintOf(snapshot))) },
      };
    case 'show-answer':
      return rulesOf(activity).showAnswer?.(snapshot, activity) ?? {};
    case 'asked':
      return asked(snapshot, message.question);
    case 'advised':
      return { next: { type: 'show', activity: withHint(snapshot, { step: 1, advice: message.advice }) } };
    case 'show': {
      const say = message.played ? sayLine(snapshot) : sayScene(snapshot);
      return { ui: { ...ui, activity: message.activity, columnFull: false }, say };
    }
    case 'begin': {
      // A reload during a lesson goes on with the puzzle that it was offered for.
      const due = message.activity.kind === 'lesson' ? message.activity.then : message.activity;
      const place = due?.kind === 'puzzle' ? placeOf(puzzlesOf(snapshot), due.puzzle) : undefined;
      return {
        ui: withBoardTo(snapshot, message.activity),
        rows: place === undefined ? rows : withPlace(rows, puzzlesOf(snapshot), place),
        ...(message.activity.kind === 'unit'
          ? { frame: backInUnit(snapshot, pageOf(message.activity)) }
          : { say: sayLine(snapshot) }),
      };
    }
    case 'open-stop':
      return openStop(snapshot, message.stop, message.step);
    case 'fresh-game':
      return { ui: withBoardTo(snapshot, GAME), next: { type: 'new-game' } };
    case 'open-puzzles':
      return { frame: backToPlay(frame), next: begin(openPuzzles(snapshot, message.among)) };
    case 'open-lesson': {
      const { lesson, then = afterLesson(snapshot, lesson) } = message;
      return { frame: backToPlay(frame), next: begin(openLesson(snapshot, lesson, then)) };
    }
    case 'turn-to':
      return activity.kind === 'lesson' ? turnTo(snapshot, activity, message.step) : {};
    case 'skip-lesson':
      return { rows: withLessonLeft(rows, message.lesson, false), next: begin(message.then) };
    case 'open-daily':
      return { frame: backToPlay(frame), next: begin(dailyNow(snapshot)) };
    case 'dealt':
      return deal(snapshot, message.position);
    case 'new-game':
      return rulesOf(activity).anew?.(snapshot, activity);
    case 'play-level':
      return snapshot.options.activity === 'unit'
        ? playAnimal(snapshot, message.level!)
        : playLevel(snapshot, message.level);
    case 'judge':
      return { ...judge(snapshot, message.chances), unseen: activity.kind === 'game' && !frame.page };
    case 'leaving': {
      // The page may be gone before a worker could answer.
      const judged = ui.unjudged.length ? judge(snapshot, chancesNow(snapshot)) : { ui };
      // A hint that is still being looked for is dropped, not left waiting.
      const waiting = hintOf(snapshot) && !hintOf(snapshot)!.advice;
      return waiting ? { ...judged, ui: { ...judged.ui!, activity: withHint(snapshot, undefined) } } : judged;
    }
    case 'opened':
      return offer(snapshot);
    case 'options':
      return followOptions(snapshot, message.before);
    case 'replaced':
      return followMatch(snapshot, message.before);
    default:
      return undefined;
  }
}

export function tasks(snapshot: Snapshot): Task[] {
  const { activity } = snapshot.ui;
  return [...(rulesOf(activity).tasks?.(snapshot, activity) ?? []), ...judgingTasks(snapshot)];
}

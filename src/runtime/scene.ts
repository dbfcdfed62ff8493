import type { Progress } from '../core/goal';
import type { Totals } from '../core/tally';
import type { Translate } from '../core/translate';
import type { App, AppTypes, GameScene, Snapshot } from './app';
import { codeScene, type CodeScene } from './codes';
import { withSpeech, type FrameState } from './frame-state';
import type { Switch, Theme } from './options';
import type { Room } from './room';
import { asksWho, choiceOf, chosen, type Choice } from './snapshot';
import type { Step } from './step';

/** What the frame around every game shows. */
export interface FrameScene<Key extends string = string> extends FrameState {
  t: Translate<Key>;
  lang: string;
  theme: Theme;
  noSettings: boolean;
  noControls: boolean;
  noStorage: boolean;
  room?: Room;
  /** The picture of the child who is playing, where the host asks for one. */
  profile: string;
  totals: Totals;
  /** Only if the host set one. */
  goal?: Progress;
  sound: Choice<Switch>;
  /** Missing on a device with no voice of its own for this language. */
  readAloud?: Choice<Switch>;
  /** What the device's voice reads out unasked. A new `id` makes it speak again. */
  aloud?: { id: number; text: string; words: string };
  saveNote?: 'notOpened' | 'notSaved' | 'damaged';
  codes?: CodeScene;
}

/** How the save stands. */
export interface SaveStatus {
  /** Its records have yet to arrive. */
  waiting: boolean;
  failing: boolean;
  damaged: boolean;
}

/** All that a view is given. */
export type Scene<A extends AppTypes> = A['scene'] & FrameScene<A['textKey']>;

export function isComplete(goal?: Progress): boolean {
  return !!goal && goal.done >= goal.total;
}

/**
 * With Read aloud on, each new note is read. Where the screen reader was about to say it, the voice takes over
 * the whole announcement, so that the two never talk at once.
 */
function aloudOf(own: GameScene, frame: FrameState, before?: FrameScene): FrameScene['aloud'] {
  const words = own.note || own.caption;
  if (!words || own.suspense || frame.page) return before?.aloud;
  const announced = frame.speech.id !== before?.speech.id && !!own.note && frame.speech.text.includes(words);
  if (!announced && words === before?.aloud?.words) return before.aloud;
  return { id: (before?.aloud?.id ?? 0) + 1, text: announced ? frame.speech.text : words, words };
}

/** The scene of a step, and its snapshot with whatever the step has to say about that scene. */
export function sceneOf<A extends AppTypes>(
  app: App<A>,
  step: Step<A>,
  { waiting, failing, damaged }: SaveStatus,
  progress: Progress,
  shown?: FrameScene<A['textKey']>,
): { scene: Scene<A>; snapshot: Snapshot<A> } {
  const { snapshot, say, opened } = step;
  const { t, lang, options, profile, match, scores, canSpeak } = snapshot;
  const before = opened ? undefined : (shown as FrameScene | undefined);
  const own = app.scene(snapshot);
  // While a move is being played out, neither the goal nor a cheer may give its end away.
  const held = own.suspense ? before : undefined;
  const counted = options.finished ? { ...progress, done: progress.total } : progress;
  const goal = held ? held.goal : options.hasGoal && !asksWho(snapshot) && !waiting ? counted : undefined;
  const reached = isComplete(goal) && !!before?.goal && !isComplete(before.goal);

  const cheered: FrameState = {
    ...snapshot.frame,
    ...(reached && { asksAgain: 'soon' }),
    cheers: snapshot.frame.cheers + Number(reached || !!step.cheer),
  };
  const frame = say || reached ? withSpeech(cheered, [...(say?.(own) ?? []), reached && t('goalDone')]) : cheered;
  const page = asksWho(snapshot) ? 'who' : waiting ? 'opening' : frame.page;
  const readsAloud = canSpeak && chosen(snapshot, options.readAloud) === 'on';
  const around: FrameScene<A['textKey']> = {
    ...frame,
    page,
    cheers: held?.cheers ?? frame.cheers,
    t,
    lang,
    theme: options.theme,
    noSettings: options.noSettings,
    noControls: options.noControls,
    noStorage: options.noStorage,
    room: options.room,
    profile: options.profiles ? profile : '',
    totals: scores.totals,
    goal,
    sound: choiceOf(snapshot, options.sound),
    readAloud: canSpeak ? choiceOf(snapshot, options.readAloud) : undefined,
    aloud: readsAloud ? aloudOf(own, { ...frame, page }, before) : undefined,
    saveNote: failing ? (waiting ? 'notOpened' : 'notSaved') : damaged && !match.moves.length ? 'damaged' : undefined,
    codes: codeScene(app, snapshot),
  };
  const changed = say || reached || step.cheer;
  return { scene: { ...own, ...around }, snapshot: changed ? { ...snapshot, frame } : snapshot };
}

/** What the voice is to say now: new words, or nothing at all once the words that it may be reading are gone. */
export function spokenSince<Key extends string>(
  before: (GameScene & FrameScene<Key>) | undefined,
  now: GameScene & FrameScene<Key>,
): string | undefined {
  if (now.aloud && now.aloud !== before?.aloud) return now.aloud.text;
  return before && (before.note !== now.note || before.page !== now.page) ? '' : undefined;
}

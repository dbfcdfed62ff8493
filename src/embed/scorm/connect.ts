import type { Progress } from '../../core/goal';
import type { Bar } from '../bar';
import { listen } from '../listen';
import type { PageKey } from '../locales/en';
import { Attempt, type Surroundings } from './attempt';
import { findLms } from './find-lms';
import type { Answer } from './interactions';
import type { Lms } from './lms';
import { watchMotion } from './motion';
import { isPreview, markBrowsed } from './preview';
import { openSuspendData, SuspendStorage } from './suspend-storage';

type Game = HTMLElement & { strings?: { goalDone: string } };

/** From this many failures on, waiting may not help. */
const LASTING_FAILURE = 4;

function browserSurroundings(game: HTMLElement, options: string, onChange: () => void): Surroundings {
  return {
    activity: location.pathname + options,
    visit: `${Date.now().toString(36)}-${crypto.getRandomValues(new Uint16Array(1))[0].toString(36)}`,
    clock: {
      now: () => Date.now(),
      after(ms, then) {
        const timer = setTimeout(then, ms);
        return () => clearTimeout(timer);
      },
    },
    tabStorage: () => sessionStorage,
    openChannel(name, onMessage) {
      const channel = new BroadcastChannel(name);
      channel.onmessage = ({ data }): void => onMessage(data);
      return (message) => channel.postMessage(message);
    },
    isMoving: watchMotion(game),
    onChange,
  };
}

function noticeOf({ state, failures, delivered, damaged }: Attempt, reached: boolean): PageKey | undefined {
  if (state !== 'open') return state === 'finished' ? 'handedIn' : 'superseded';
  if (failures) return failures < LASTING_FAILURE ? 'notSent' : 'failing';
  if (reached && !delivered) return 'sending';
  return damaged ? 'damaged' : undefined;
}

/**
 * Until the LMS has the result, the game shows the full count in place of "You're done!".
 * That text must be there before the last move, since the game announces it at once.
 */
function showProgress(game: Game, bar: Bar, progress: Progress | undefined, recorded: boolean): void {
  bar.showProgress(progress, recorded);
  const isDone = recorded && !!progress && progress.done >= progress.total;
  const fullCount = progress ? bar.describe({ ...progress, done: progress.total }, false) : '…';
  const goalDone = isDone ? undefined : fullCount;
  if (goalDone !== game.strings?.goalDone) game.strings = goalDone ? { goalDone } : undefined;
}

function runAttempt(lms: Lms, game: HTMLElement, bar: Bar, options: string): void {
  const show = (): void => {
    const { progress } = attempt;
    const open = attempt.state === 'open';
    const reached = !!progress && progress.done >= progress.total;
    Object.assign(game, { saveStorage: attempt.storage });
    if (!open) game.remove();
    document.documentElement.classList.toggle('closed', !open);
    showProgress(game, bar, attempt.state === 'superseded' ? undefined : progress, attempt.delivered);
    bar.showNotice(noticeOf(attempt, reached));
    // A pupil who has reached the goal is about to leave.
    if (reached && !attempt.delivered && attempt.failures === 1) bar.revealNotice();
    bar.offerHandIn(open && reached && attempt.delivered ? handIn : undefined);
  };
  const handIn = (): void => {
    if (!attempt.handIn() && attempt.state === 'open') bar.showNotice('notHandedIn');
  };
  const attempt = new Attempt(lms, browserSurroundings(game, options, show));
  show();

  listen<Progress>(game, 'fs-progress', (detail) => attempt.report(detail));
  listen<Answer>(game, 'fs-answer', (detail) => attempt.answer(detail));
  addEventListener('online', () => attempt.retry());
  document.addEventListener('visibilitychange', () => document.hidden && attempt.flush());
  // At a reload, the LMS reads its values for the new page before this one gets `pagehide`.
  addEventListener('beforeunload', () => attempt.flush());
  addEventListener('pagehide', () => attempt.close(), { once: true });
}

function playUnsaved(game: HTMLElement, bar: Bar, why: PageKey): void {
  bar.showNotice(why);
  showProgress(game, bar, undefined, false);
  listen<Progress>(game, 'fs-progress', (progress) => showProgress(game, bar, progress, false));
}

function runPreview(lms: Lms, game: HTMLElement, bar: Bar): void {
  const { suspendLimit } = lms.dialect;
  const { records } = openSuspendData(lms.readSuspendData(), suspendLimit);
  Object.assign(game, { saveStorage: new SuspendStorage(records, suspendLimit, () => {}) });
  markBrowsed(lms);
  playUnsaved(game, bar, 'browsing');
  addEventListener('pagehide', () => lms.finish(), { once: true });
}

/** Puts the LMS behind a game. `options` are all the page's options, as one text. */
export function connectToLms(game: HTMLElement, bar: Bar, version: string, options: string): void {
  // With a goal, the game tells a child when a match would not count.
  if (!game.hasAttribute('goal')) game.setAttribute('goal', 'finish');
  // An LMS may hide the foot of the frame, and a word about saving must be seen.
  bar.moveToTop();
  const lms = findLms(version);
  if (!lms?.start()) {
    // An LMS's origin is shared by every pupil on the device, so localStorage is no fallback.
    game.setAttribute('no-storage', '');
    return playUnsaved(game, bar, 'noLms');
  }
  for (const name of ['profiles', 'learner', 'no-storage']) game.removeAttribute(name);
  // A page back from the back-forward cache has finished, and needs a new visit.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  if (isPreview(lms)) runPreview(lms, game, bar);
  else runAttempt(lms, game, bar, options);
}

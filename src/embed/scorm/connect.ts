import type { Progress } from '../../core/goal';
import { timeoutSignal } from '../../platform/timeout';
import type { Bar } from '../bar';
import { listen } from '../listen';
import type { PageKey } from '../../locales/section';
import { Attempt, type Surroundings } from './attempt';
import { findLms } from './find-lms';
import type { ReadOncePage } from './habits';
import type { Answer } from './interactions';
import { openLastingStorage } from './lasting-storage';
import type { Lms } from './lms';
import { watchMotion } from './motion';
import { noticeOf } from './notices';
import { isPreview, markBrowsed } from './preview';
import { openSuspendData, SuspendStorage } from './suspend-storage';
import type { WorkStorage } from './unsent-work';

type Game = HTMLElement & { strings?: { goalDone: string } };

/** A press or a move shows that the pupil is here. A screen reader sends only the click. */
const TOUCHES = ['pointerdown', 'keydown', 'click', 'fs-move'];
const PATIENCE_MS = 10_000;

function browserSurroundings(
  game: HTMLElement,
  options: string,
  lasting?: WorkStorage,
): Omit<Surroundings, 'onChange'> {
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
    // The tab's copy is written at once, so it is whole even when a reload cuts the other off.
    storages: [(): Storage => sessionStorage, ...(lasting ? [(): WorkStorage => lasting] : [])],
    openChannel(name, onMessage) {
      const channel = new BroadcastChannel(name);
      channel.onmessage = ({ data }): void => onMessage(data);
      return (message) => channel.postMessage(message);
    },
    isMoving: watchMotion(game),
  };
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

/** Leaving for a course that cannot be reached would put the browser's error page in the game's place. */
async function enterAfresh(page: ReadOncePage, bar: Bar): Promise<void> {
  const request = {
    method: 'HEAD',
    cache: 'no-store',
    redirect: 'manual',
    signal: timeoutSignal(PATIENCE_MS),
  } as const;
  const answer = await fetch(location.href, request).catch(() => undefined);
  if (answer && answer.status < 500) page.enterAfresh();
  else bar.showNotice('noLine');
}

function leaveSpentPage(page: ReadOncePage, bar: Bar): void {
  document.documentElement.classList.add('closed');
  bar.showNotice('paused');
  bar.offerCarryOn(() => enterAfresh(page, bar));
  // A pupil who has reloaded the frame has asked already.
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (navigation?.type === 'reload') void enterAfresh(page, bar);
}

function runAttempt(lms: Lms, game: HTMLElement, bar: Bar, around: Omit<Surroundings, 'onChange'>): void {
  const { page } = lms.habits;
  const show = (): void => {
    const { state, delivered, failures } = attempt;
    const finished = attempt.mark.completed;
    const progress = attempt.progress && { ...attempt.progress, ...(finished && { done: attempt.progress.total }) };
    Object.assign(game, { saveStorage: attempt.storage, finished });
    if (state !== 'open') game.remove();
    document.documentElement.classList.toggle('closed', state !== 'open');
    showProgress(game, bar, state === 'superseded' ? undefined : progress, delivered);
    bar.showNotice(noticeOf(attempt));
    // A pupil who has reached the goal is about to leave.
    if (finished && !delivered && failures === 1) bar.revealNotice();
    bar.offerHandIn(state === 'open' && delivered ? handIn : undefined);
    if (page && (state === 'paused' || state === 'superseded')) bar.offerCarryOn(() => enterAfresh(page, bar));
  };
  const handIn = (): void => {
    if (!attempt.handIn() && attempt.state === 'open') bar.showNotice('notHandedIn');
  };
  const attempt = new Attempt(lms, { ...around, onChange: show });
  show();

  listen<Progress>(game, 'fs-progress', (detail) => attempt.report(detail));
  listen<Answer>(game, 'fs-answer', (detail) => {
    // The unit lists only first answers, or its six weeks would not fit.
    if (detail.step || attempt.progress?.goal !== 'unit') attempt.answer(detail);
  });
  listen<{ status: string }>(game, 'fs-game-end', ({ status }) => status !== 'canceled' && attempt.endGame());
  for (const type of TOUCHES) addEventListener(type, () => attempt.touch(), true);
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

/** Puts the LMS behind a game. False if the game is not to be shown. `options` are all the page's, as one text. */
export async function connectToLms(game: HTMLElement, bar: Bar, version: string, options: string): Promise<boolean> {
  // With a goal, the game tells a child when a match would not count.
  if (!game.hasAttribute('goal')) game.setAttribute('goal', 'finish');
  // An LMS may hide the foot of the frame, and a word about saving must be seen.
  bar.moveToTop();
  bar.showNotice('opening');
  const [lms, lasting] = await Promise.all([findLms(version), openLastingStorage()]);
  const page = lms?.habits.page;
  if (page?.spent) {
    leaveSpentPage(page, bar);
    return false;
  }
  if (!lms?.start()) {
    // An LMS's origin is shared by every pupil on the device, so localStorage is no fallback.
    game.setAttribute('no-storage', '');
    playUnsaved(game, bar, 'noLms');
    return true;
  }
  for (const name of ['profiles', 'learner', 'no-storage']) game.removeAttribute(name);
  // A page back from the back-forward cache has finished, and needs a new visit.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  if (isPreview(lms)) runPreview(lms, game, bar);
  else runAttempt(lms, game, bar, browserSurroundings(game, options, lasting));
  return true;
}

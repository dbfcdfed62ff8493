import type { Progress } from '../core/goal';
import type { Translate } from '../core/translate';
import type { PageKey } from './locales/en';

/** The strip beside the game: the pupil's progress, any word about saving, Full screen and Hand in. */
export class Bar {
  private readonly progress = document.getElementById('progress')!;
  private readonly notice = document.getElementById('notice')!;
  private readonly handIn = document.getElementById('hand-in')!;

  constructor(private readonly t: Translate<PageKey>) {
    this.handIn.textContent = t('handIn');
    const button = document.querySelector('button')!;
    const label = (): string => (button.textContent = t(document.fullscreenElement ? 'leaveFullScreen' : 'fullScreen'));
    label();
    button.hidden = !document.fullscreenEnabled;
    button.onclick = (): Promise<void> =>
      document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
    document.addEventListener('fullscreenchange', label);
  }

  moveToTop(): void {
    document.body.prepend(document.querySelector('footer')!);
  }

  /** A goal that is reached reads "done" only once it is `recorded`. */
  showProgress(progress: Progress | undefined, recorded: boolean): void {
    this.progress.hidden = !progress;
    if (!progress) return;
    const { goal, done, total } = progress;
    const values = { goal: this.t(goal, { count: total }), done, total };
    Object.assign(this.progress.querySelector('progress')!, { max: total, value: done });
    write(this.progress.querySelector('span')!, this.t(done >= total && recorded ? 'complete' : 'progress', values));
  }

  showNotice(key?: PageKey): void {
    write(this.notice, key ? this.t(key) : '');
  }

  /** The pupil may have scrolled the LMS's page, whose own header can cover its upper edge. */
  revealNotice(): void {
    this.notice.scrollIntoView({ block: 'center' });
  }

  offerHandIn(action?: () => void): void {
    // The focus must not be lost with the button.
    if (!action && document.activeElement === this.handIn) this.notice.focus();
    Object.assign(this.handIn, { hidden: !action, onclick: action });
  }
}

/** A screen reader reads a status again whenever it is written, even with the same words. */
function write(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

import type { Progress } from '../core/goal';
import type { Translate } from '../platform/translate';
import type { PageKey } from './locales/en';

/** The strip under the game: the pupil's progress, any word about saving, and Full screen. */
export class Bar {
  private readonly progress = document.getElementById('progress')!;
  private readonly notice = document.getElementById('notice')!;

  constructor(private readonly t: Translate<PageKey>) {
    const button = document.querySelector('button')!;
    const label = (): string => (button.textContent = t(document.fullscreenElement ? 'leaveFullScreen' : 'fullScreen'));
    label();
    button.hidden = !document.fullscreenEnabled;
    button.onclick = (): Promise<void> =>
      document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
    document.addEventListener('fullscreenchange', label);
  }

  showProgress({ goal, done, total }: Progress): void {
    this.progress.hidden = false;
    Object.assign(this.progress.querySelector('progress')!, { max: total, value: done });
    this.progress.querySelector('span')!.textContent = this.t(done < total ? 'progress' : 'complete', {
      goal: this.t(goal, { count: total }),
      done,
      total,
    });
  }

  showNotice(key?: PageKey): void {
    this.notice.textContent = key ? this.t(key) : '';
  }
}

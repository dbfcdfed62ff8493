import { loadLounge, tellOfNoLounge } from '../platform/lounge-link';
import type { FrameState } from '../runtime/frame-state';
import { watchBox } from './box';
import { FocusKeeper } from './focus-keeper';
import { TranslationKeeper } from './translation';
import type { Send } from './view';

/** What each drawing of a game needs around it: the focus, a page's translator, the box's size and the lounge's file. */
export class RenderHooks {
  private readonly focus: FocusKeeper;
  private readonly translation: TranslationKeeper;
  private boxWatchedUntil?: AbortSignal;
  private drawnPage = '';

  constructor(
    private readonly element: HTMLElement,
    private readonly send: Send,
  ) {
    this.focus = new FocusKeeper(element);
    this.translation = new TranslationKeeper(element);
  }

  before(): void {
    this.focus.remember();
    this.translation.beforeRender();
  }

  /** `inPage` aborts when the element leaves its place. */
  after({ page, opener }: Pick<FrameState, 'page' | 'opener'>, inPage: AbortSignal): void {
    this.translation.afterRender();
    if (this.boxWatchedUntil !== inPage && !inPage.aborted) {
      this.boxWatchedUntil = inPage;
      watchBox(this.element, (tiny) => this.send({ type: 'boxed', tiny, fleeting: true }), inPage);
    }
    this.focus.restore(this.drawnPage, page, opener);
    if (page === 'lounge' && this.drawnPage !== page) loadLounge().catch((cause) => this.tellOfLounge(cause));
    this.drawnPage = page;
  }

  private tellOfLounge(cause: unknown): void {
    if (this.drawnPage === 'lounge') this.send({ type: 'open', page: 'lounge-failed' });
    tellOfNoLounge(this.element, cause);
  }
}

import type { ErrorDetail } from '../core/events';
import { loadLounge } from '../platform/lounge-link';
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
    const { element } = this;
    if (this.drawnPage === 'lounge') this.send({ type: 'open', page: 'lounge-failed' });
    const detail: ErrorDetail = {
      game: element.localName,
      code: 'lounge-unavailable',
      message: `The lounge did not load. ${cause}`,
    };
    element.dispatchEvent(new CustomEvent('fs-error', { detail, bubbles: true, composed: true }));
  }
}

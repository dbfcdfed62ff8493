import { createStore } from '@stencil/store';
import type { Translate } from '../platform/translate';
import type { CommonKey } from './locales/en';

const SLOW_DOUBLE_TAP_MS = 600;
const FINGER_SLIP_PX = 20;

export interface ShellState {
  /** The page or question that lies over the play area, if any. */
  page: string;
  /** The page that is sliding away. */
  leaving: string;
  /** What the screen reader hears. A new `id` makes it repeat the same words. */
  speech: { id: number; text: string };
  /** Stands for everything else that the view reads; the controller bumps it. */
  revision: number;
}

/** The frame's own state, the same for every game: which page is open, the focus, and the voice. */
export class Shell {
  readonly state: ShellState = createStore<ShellState>({
    page: '',
    leaving: '',
    speech: { id: 0, text: '' },
    revision: 0,
  }).state;
  lang = 'en';
  /** The save code being entered, and what was last said about it. */
  draft: { text: string; message?: CommonKey } = { text: '' };
  t!: Translate<CommonKey>;
  private opener = '';
  private focusTargets: string[] = [];
  private focused?: Element | null;
  private lastPress: [click?: MouseEvent, control?: Element | null] = [];

  constructor(private readonly element: HTMLElement) {}

  redraw(): void {
    this.state.revision++;
  }

  say(...sentences: (string | false | undefined)[]): void {
    const text = (sentences.filter(Boolean) as string[])
      .map((sentence) => (/[.!?؟…]$/.test(sentence) ? sentence : `${sentence}.`))
      .join(' ');
    this.state.speech = { id: this.state.speech.id + 1, text };
  }

  /** `opener` names the button that gets the focus back. Safari does not focus a pressed button. */
  open(page: string, opener: string = page): void {
    if (!this.state.page) this.opener = `[part~=${opener}-button]`;
    this.state.page = page;
    this.state.leaving = '';
    this.focusTargets = ['[part=dialog]'];
  }

  close(): void {
    if (!this.state.page) return;
    this.state.leaving = this.state.page;
    this.state.page = '';
    this.keepFocus(this.opener, '[part=toolbar] .primary');
  }

  /** Drops the open page at once, with whatever was typed into it. */
  reset(): void {
    this.state.page = this.state.leaving = '';
    this.draft = { text: '' };
    this.say();
  }

  /** If the focus is in the game, moves it to the first of these that the next render shows. */
  keepFocus(...selectors: string[]): void {
    if (this.element.shadowRoot!.activeElement) this.focusTargets = [...selectors, '.area [tabindex="0"]'];
  }

  /** Remembers that the game has the focus, in case the coming render removes the focused control. */
  beforeRender(): void {
    this.focused = this.element.shadowRoot!.activeElement;
  }

  afterRender(): void {
    const root = this.element.shadowRoot!;
    // A control loses the focus when a render moves it among its siblings.
    if (!root.activeElement) (this.focused as HTMLElement | null)?.focus({ preventScroll: true });
    if (!this.focusTargets.length && this.focused && (!this.focused.isConnected || this.focused.closest('[inert]'))) {
      this.focusTargets = ['[part=dialog]', '.area [tabindex="0"]', '[part=toolbar] button'];
    }
    const targets = this.focusTargets.map((selector) => root.querySelector<HTMLElement>(selector));
    targets.find((target) => target && !target.closest('[inert]'))?.focus({ preventScroll: true });
    this.focusTargets = [];
    this.focused = null;
  }

  /** Drops the second half of a double-click or double-tap when the first half put another control there. */
  readonly guardDoubleClick = (event: MouseEvent): void => {
    const control = (event.target as Element).closest('button,label,.area');
    const [last, pressed] = this.lastPress;
    // Not every browser counts taps, and a child's can be slower than those that do.
    const tappedAgain =
      (event as PointerEvent).pointerType === 'touch' &&
      last &&
      event.timeStamp - last.timeStamp < SLOW_DOUBLE_TAP_MS &&
      Math.hypot(event.x - last.x, event.y - last.y) < FINGER_SLIP_PX;
    if ((event.detail > 1 || tappedAgain) && control !== pressed) {
      event.stopPropagation();
      event.preventDefault();
    } else if (event.detail) {
      this.lastPress = [event, control];
    }
  };
}

// The lounge file. A game loads it on demand, and shows this element over its own screen.
import { h, render } from '@stencil/core';
import TEXTS from 'locales:lounge';
import { translator } from '../../core/translate';
import { addStyles } from '../../platform/styles';
import { guardPresses } from '../../ui/presses';
import controls from '../../ui/styles/controls.css';
import pages from '../../ui/styles/pages.css';
import { lounge as en } from '../../locales/en';
import type { LoungeKey } from '../../locales/section';
import { sceneOf } from './scene';
import type { SeatHost } from './seat';
import { Session } from './session';
import lounge from './view/lounge.css';
import { openPage } from './view/pages';
import { Screen } from './view/screen';

type Host = SeatHost & {
  theme?: string;
  guide?: string;
  readAloud?: string;
  strings?: object;
  getPuzzles?(): Promise<{ id: string; name: string }[]>;
};

const GAME_EVENTS = ['fs-ready', 'fs-move', 'fs-game-end', 'fs-answer', 'fs-progress', 'fs-error'];

function deepFocus({ activeElement }: DocumentOrShadowRoot): HTMLElement | null {
  return activeElement?.shadowRoot ? deepFocus(activeElement.shadowRoot) : (activeElement as HTMLElement | null);
}

class LoungeElement extends HTMLElement {
  private readonly canvas = document.createElement('div');
  private session?: Session;
  /** The page that is drawn, and the control that opened it. */
  private pageName?: string;
  private opener?: HTMLElement | null;

  constructor() {
    super();
    const root = this.attachShadow({ mode: 'open' });
    addStyles(root, lounge + controls + pages);
    root.append(this.canvas);
    guardPresses(this.canvas);
    // The game on the stage is none of the host page's business, and Escape must not drop a duel.
    for (const type of GAME_EVENTS) root.addEventListener(type, (event) => event.stopPropagation());
    root.addEventListener('keydown', (event) => (event as KeyboardEvent).key === 'Escape' && event.stopPropagation());
  }

  connectedCallback(): void {
    const host = (this.getRootNode() as ShadowRoot).host as Host;
    const lang = this.closest('[lang]')!.getAttribute('lang')!;
    const session = new Session({
      host,
      lang,
      profile: this.dataset.profile ?? '',
      remembers: !('forgets' in this.dataset),
      show: () => this.draw(host, lang),
      exit: () => this.dispatchEvent(new Event('close')),
    });
    this.session = session;
    this.closest('[part=dialog]')!.classList.add('under-lounge');
    session.start();
    void host
      .getPuzzles?.()
      .then((puzzles) =>
        session.send({ type: 'change', changes: { figures: puzzles.map(({ id, name }) => [id, name]) } }),
      );
  }

  disconnectedCallback(): void {
    this.session?.stop();
  }

  private draw({ strings, theme, guide, readAloud }: Host, lang: string): void {
    const root = this.shadowRoot!;
    const { visit, send } = this.session!;
    const t = translator<LoungeKey>(lang, [strings, TEXTS[lang], en]);
    const view = { visit, scene: sceneOf(visit, t), t, send };
    const page = openPage(view);
    const focused = deepFocus(root);
    render(<Screen {...view} page={page} inherited={{ theme, guide, readAloud }} />, this.canvas);

    // The focus follows the pages, and is never taken from the host's page.
    const turned = page?.name !== this.pageName;
    if (turned && !this.pageName) this.opener = focused;
    this.pageName = page?.name;
    if (!focused) return;
    if (turned) (page ? root.querySelector<HTMLElement>('[part=dialog]') : this.opener)?.focus({ preventScroll: true });
    if (!root.activeElement) root.querySelector<HTMLElement>('[role=status]')!.focus({ preventScroll: true });
  }
}

if (!customElements.get('fs-lounge')) customElements.define('fs-lounge', LoungeElement);

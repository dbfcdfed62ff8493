// The lounge file. A game loads it on demand, and shows this element in place of its own screen.
import css from './lounge.css';
import { Lounge, type Host } from './lounge';

class LoungeElement extends HTMLElement {
  private lounge?: Lounge;

  constructor() {
    super();
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    const root = this.attachShadow({ mode: 'open' });
    root.adoptedStyleSheets = [sheet];
    // The private game inside is none of the host page's business, and Escape must not drop a duel.
    for (const type of ['fs-ready', 'fs-move', 'fs-game-end', 'fs-progress', 'fs-error'])
      root.addEventListener(type, (event) => event.stopPropagation());
    root.addEventListener('keydown', (event) => (event as KeyboardEvent).key === 'Escape' && event.stopPropagation());
  }

  connectedCallback(): void {
    const { host } = this.getRootNode() as ShadowRoot;
    this.lounge = new Lounge(host as Host, this.closest('[lang]')!.getAttribute('lang')!, () =>
      this.dispatchEvent(new Event('close')),
    );
    this.shadowRoot!.replaceChildren(this.lounge.element);
  }

  disconnectedCallback(): void {
    this.lounge?.stop();
  }
}

if (!customElements.get('fs-lounge')) customElements.define('fs-lounge', LoungeElement);

// The lounge file. A game loads it on demand, and shows this element in place of its own screen.
import { addStyles } from '../../platform/styles';
import { watchBox } from './box';
import { Lounge, type Host } from './lounge';
import controls from './styles/controls.css';
import duel from './styles/duel.css';
import lobby from './styles/lobby.css';

class LoungeElement extends HTMLElement {
  private lounge?: Lounge;
  private observer?: ResizeObserver;

  constructor() {
    super();
    const root = this.attachShadow({ mode: 'open' });
    addStyles(root, controls + lobby + duel);
    // The private game inside is none of the host page's business, and Escape must not drop a duel.
    for (const type of ['fs-ready', 'fs-move', 'fs-game-end', 'fs-answer', 'fs-progress', 'fs-error'])
      root.addEventListener(type, (event) => event.stopPropagation());
    root.addEventListener('keydown', (event) => (event as KeyboardEvent).key === 'Escape' && event.stopPropagation());
  }

  connectedCallback(): void {
    const { host } = this.getRootNode() as ShadowRoot;
    this.lounge = new Lounge(host as Host, this.closest('[lang]')!.getAttribute('lang')!, () =>
      this.dispatchEvent(new Event('close')),
    );
    this.shadowRoot!.append(this.lounge.element);
    this.closest('[part=dialog]')!.classList.add('under-lounge');
    this.observer = watchBox(this.closest('.fit')!, this.lounge.element);
  }

  disconnectedCallback(): void {
    this.observer?.disconnect();
    this.lounge?.stop();
    this.lounge?.element.remove();
  }
}

if (!customElements.get('fs-lounge')) customElements.define('fs-lounge', LoungeElement);

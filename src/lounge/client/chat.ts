import { create } from '../../platform/create';
import { PHRASES, type Phrase } from '../protocol/vocabulary';
import { face, icon } from './art';
import { button, tick, withAttributes } from './dom';
import type { Context } from './stage';

/** Preset phrases, in a tray behind one button. Only the latest is shown, and none is kept. */
export class Chat {
  readonly element = create('div', { className: 'chat' });
  readonly log = withAttributes(create('div'), { class: 'log', role: 'log' });
  private readonly opener: HTMLButtonElement;
  private readonly tray: HTMLElement;
  private muted = false;

  constructor(private readonly context: Context) {
    const { t, send } = context;
    const say = (phrase: Phrase) => (): void => {
      send({ type: 'say', phrase });
      this.close();
    };
    this.opener = button('say', [icon('say'), t('say')], () => this.showTray(!!this.tray.hidden));
    this.tray = create(
      'div',
      { className: 'tray' },
      ...PHRASES.map((phrase) => button(`say-${phrase}`, t(phrase), say(phrase))),
      tick('mute', t('mute'), false, (muted) => {
        this.muted = muted;
        this.log.replaceChildren();
      }),
    );
    withAttributes(this.tray, { role: 'group', 'aria-label': t('chat') });
    this.element.append(this.opener, this.tray);
    this.element.addEventListener('keydown', ({ key }) => key === 'Escape' && this.close());
    this.showTray(false);
  }

  hear(from: number, phrase: Phrase): void {
    const { t, nameOf } = this.context;
    if (!this.muted) this.log.replaceChildren(create('p', {}, face(from), `${nameOf(from)}: ${t(phrase)}`));
  }

  showTray(open: boolean): void {
    this.tray.hidden = !open;
    this.opener.setAttribute('aria-expanded', String(open));
  }

  private close(): void {
    this.showTray(false);
    this.opener.focus();
  }
}

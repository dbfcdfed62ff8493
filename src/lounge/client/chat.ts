import { create } from '../../platform/create';
import { PHRASES, type Phrase } from '../protocol/vocabulary';
import { button, tick } from './dom';
import type { Context } from './stage';

/** Preset phrases. Only the latest is shown, and none is kept. */
export class Chat {
  readonly element = create('div', { className: 'chat' });
  private readonly log = create('p', { role: 'log' });
  private muted = false;

  constructor(private readonly context: Context) {
    const { t, send } = context;
    const list = create(
      'select',
      { name: 'phrase', ariaLabel: t('chat') },
      ...PHRASES.map((phrase) => new Option(t(phrase), phrase)),
    );
    const mute = tick('mute', t('mute'), false, (muted) => {
      this.muted = muted;
      this.log.textContent = '';
    });
    this.element.append(
      this.log,
      create(
        'div',
        { className: 'row' },
        list,
        button('say', t('say'), () => send({ type: 'say', phrase: list.value as Phrase })),
        mute,
      ),
    );
  }

  hear(from: number, phrase: Phrase): void {
    const { t, nameOf } = this.context;
    if (!this.muted) this.log.textContent = `${nameOf(from)}: ${t(phrase)}`;
  }
}

import TEXTS from 'locales:lounge/client';
import { quote } from '../../core/errors';
import { tidy } from '../../core/typed-text';
import { create } from '../../platform/create';
import { translator } from '../../core/translate';
import type { ClassView, DuelView, Join, ServerEvent, Terms } from '../protocol/messages';
import { animalOf, type LoungeGame } from '../protocol/vocabulary';
import { icon } from './art';
import { Chat } from './chat';
import { Connection, serverUrl } from './connection';
import { button, fill, withAttributes } from './dom';
import { FourStage } from './four-stage';
import { en, type LoungeKey } from './locales/en';
import { codeForm, duelNews, identity, offerContent, playerList } from './panels';
import { privateGame } from './private-game';
import { RaceStage } from './race-stage';
import { rememberedSeat, rememberSeat } from './seat';
import type { Context, Stage } from './stage';
import { firstTerms, termsForm, type FigureNames } from './terms';

export type Host = HTMLElement & {
  lounge?: string;
  classCode?: string;
  theme?: string;
  guide?: string;
  strings?: object;
  getPuzzles?(): Promise<{ id: string; name: string }[]>;
};

/** One visit to the lounge, from the class code to Exit. */
export class Lounge {
  readonly element = create('div', { className: 'lounge' });
  private readonly game: LoungeGame;
  private readonly context: Context;
  private readonly chat: Chat;
  private readonly who = create('div', { className: 'who' });
  private readonly actions = create('div', { className: 'actions' });
  private readonly news = withAttributes(create('p'), { class: 'news', role: 'status', tabindex: -1 });
  private readonly offer = withAttributes(create('div'), { class: 'offer', role: 'alert' });
  private readonly form = create('div', { className: 'row form' });
  private readonly players = create('div', { className: 'players' });
  private readonly stageHolder = create('div', { className: 'stage' });
  private readonly duelPanel = create('div', { className: 'duel' });
  private connection?: Connection;
  private code = '';
  private room?: ClassView;
  private duel?: DuelView;
  private stage?: Stage;
  private terms: Terms;
  private figures: FigureNames = [];
  private message?: LoungeKey;
  private quitting = false;

  constructor(
    private readonly host: Host,
    lang: string,
    private readonly onExit: () => void,
  ) {
    const t = translator<LoungeKey>(lang, [host.strings, TEXTS[lang], en]);
    this.game = host.localName as LoungeGame;
    this.terms = firstTerms(this.game);
    this.context = {
      t,
      me: 0,
      nameOf: (id) => `${t(animalOf(id))} ${id}`,
      send: (message) => this.connection?.send(message),
      newGame: (attributes) => privateGame(this.game, { theme: host.theme, guide: host.guide, ...attributes }),
    };
    this.chat = new Chat(this.context);
    const side = create(
      'div',
      { className: 'side' },
      create('div', { className: 'head' }, this.who, this.chat.element, this.actions),
      this.news,
      this.offer,
      this.chat.log,
      this.duelPanel,
      this.form,
      this.players,
    );
    this.element.append(side, this.stageHolder);
    this.element.addEventListener('pointerdown', ({ target }) => {
      if (!this.chat.element.contains(target as Node)) this.chat.showTray(false);
    });
    void host
      .getPuzzles?.()
      .then((puzzles) => (this.figures = puzzles.map(({ id, name }) => [id, name]) as FigureNames));

    const seat = rememberedSeat(this.host);
    if (seat || host.classCode) this.join({ code: String(host.classCode), ...seat });
    this.render();
  }

  /** The element has gone, perhaps only for a moment, so the seat is kept. */
  stop(): void {
    this.connection?.close(false);
    this.stage?.stop?.();
  }

  private join(join: Join): void {
    const away = (): void => this.tell('reconnecting');
    this.code = join.code;
    try {
      this.connection = new Connection(
        serverUrl(tidy(this.host.lounge)),
        { ...join, game: this.game },
        { event: (event) => this.receive(event), away },
      );
      this.tell('connecting');
    } catch {
      console.warn(`<${this.game}>: lounge=${quote(this.host.lounge)} is not an address.`);
      this.tell('server-gone');
    }
  }

  private exit(): void {
    this.connection?.close(true);
    rememberSeat(this.host);
    this.onExit();
  }

  private tell(message?: LoungeKey): void {
    this.message = message;
    this.render();
  }

  private receive(event: ServerEvent): void {
    if (event.type === 'said') return this.chat.hear(event.from, event.phrase);
    if (event.type === 'notice') this.message = event.notice;
    // A move that crossed with the end of a game needs no words.
    if (event.type === 'refused' && event.code !== 'not-now') this.message = event.code;
    if (event.type === 'class') this.room = event.view;
    if (event.type === 'duel') this.showDuel(event.view ?? undefined);
    if (event.type === 'welcome') {
      this.context.me = event.id;
      this.message = undefined;
      rememberSeat(this.host, { code: this.code, token: event.token });
      this.stage?.rejoined?.();
    }
    if (event.type === 'bye') {
      this.connection = this.room = undefined;
      this.message = event.code;
      this.showDuel(undefined);
      // The token still gets a pupil back in after an outage, and keeps a removed one out.
      if (event.code !== 'removed' && event.code !== 'server-gone') rememberSeat(this.host);
    }
    this.render();
  }

  private showDuel(view?: DuelView): void {
    if (view?.id !== this.duel?.id) {
      this.stage?.stop?.();
      this.stage =
        view && (view.play.kind === 'four' ? new FourStage(this.context, view) : new RaceStage(this.context));
      this.stageHolder.replaceChildren(this.stage?.element ?? '');
      this.duelPanel.replaceChildren(this.stage?.panel ?? '');
      this.quitting = false;
      this.chat.log.replaceChildren();
      if (view) this.message = undefined;
    }
    this.duel = view;
    this.quitting &&= !view?.result;
    if (view) this.stage!.show(view);
  }

  private render(): void {
    const { room, duel, message, context, element } = this;
    const { t } = context;
    const hadFocus = element.matches(':focus-within');
    element.classList.toggle('playing', !!duel);
    element.classList.toggle('racing', !!this.stage?.panel && !this.stage.panel.hidden);
    this.chat.element.hidden = !room?.chat || this.quitting;
    this.chat.log.hidden = !room?.chat;
    fill(this.who, ...identity(context, !!room, duel));
    fill(this.actions, ...this.headButtons());
    element.classList.toggle('crowded', this.actions.childElementCount > 1);
    fill(this.news, [this.stage?.news || duelNews(context, duel), message && t(message)].filter(Boolean).join(' '));
    fill(this.offer, ...offerContent(context, this.figures, room));
    const choosing = room && !duel && !room.challenge;
    const change = (terms: Terms): void => {
      this.terms = terms;
      this.render();
    };
    fill(
      this.form,
      ...(choosing ? termsForm(t, this.terms, this.figures, room.weapons, change) : []),
      !this.connection && codeForm(context, this.code, (code) => this.join({ ...rememberedSeat(this.host), code })),
    );
    fill(
      this.players,
      ...(choosing ? playerList(context, room, this.game, (id) => this.challenge(id, this.terms)) : []),
    );
    if (hadFocus && !element.matches(':focus-within')) this.news.focus();
  }

  private headButtons(): (HTMLElement | false)[] {
    const { t, send } = this.context;
    const { duel } = this;
    const ask = (quitting: boolean) => (): void => {
      this.quitting = quitting;
      this.render();
    };
    if (!duel) return [button('exit', [icon('exit'), t('exit')], () => this.exit())];
    const leave = (): void => send({ type: 'quit' });
    const opponent = this.room?.pupils.find(({ id }) => id === duel.opponent);
    if (duel.result)
      return [
        !!opponent &&
          button(
            'rematch',
            [icon('again'), t('rematch')],
            () => this.challenge(this.duel!.opponent, this.duel!.terms),
            {
              className: 'primary',
            },
          ),
        button('back', [icon('exit'), t('back')], leave),
      ];
    // Keep playing lies where Quit was, so that a second tap gives nothing up.
    return this.quitting
      ? [button('give-up', [icon('flag'), t('giveUp')], leave), button('stay', [icon('yes'), t('stay')], ask(false))]
      : [button('quit', [icon('flag'), t('quit')], ask(true))];
  }

  private challenge(to: number, terms: Terms): void {
    this.context.send({
      type: 'challenge',
      to,
      terms: terms.kind === 'four' || this.room?.weapons ? terms : { ...terms, weapons: false },
    });
    this.tell();
  }
}

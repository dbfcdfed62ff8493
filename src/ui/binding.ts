import { forceUpdate, type EventEmitter } from '@stencil/core';
import { createStore } from '@stencil/store';
import { orThrow } from '../core/errors';
import type { ErrorDetail, GameEventDetail, ProgressDetail } from '../core/events';
import type { Searcher } from '../core/thoughts';
import { findLocale, watchLanguage } from '../platform/language';
import { loadLounge, resumesLounge } from '../platform/lounge-link';
import { motionMs } from '../platform/motion';
import { playTune } from '../platform/sound';
import { canSpeak, speak, wakeSpeech, watchVoices } from '../platform/speech';
import { keepPageOpen, LOCAL_STORAGE } from '../platform/storage';
import { keepStyles } from '../platform/styles';
import type { App, AppTypes, CommonIntent, Intent, Snapshot } from '../runtime/app';
import { saveCodeOf } from '../runtime/codes';
import { Runtime } from '../runtime/runtime';
import type { Scene } from '../runtime/scene';
import { watchBox } from './box';
import { FocusKeeper } from './focus-keeper';
import { TranslationKeeper } from './translation';
import type { View } from './view';

type Details<A extends AppTypes> = A['events'] & {
  'fs-ready': A['state'];
  'fs-move': A['state'] & A['move'];
  'fs-game-end': A['state'];
  'fs-progress': Omit<ProgressDetail, 'game'>;
  'fs-error': Omit<ErrorDetail, 'game'>;
};

/** An element's emitters, by event. Each must accept what the game really emits, or the element does not compile. */
type Emitters<A extends AppTypes> = {
  [Name in keyof Details<A>]: { emit: (detail: Details<A>[Name] & GameEventDetail) => unknown };
};

/** What the API that every element has needs of its binding. */
export type CommonBinding = Omit<Binding<AppTypes>, 'call' | 'view' | 'read' | 'state'> & {
  call(intent: CommonIntent): Promise<void>;
};

/** Connects one element to its runtime, and that runtime to the browser. */
export class Binding<A extends AppTypes> {
  private readonly store = createStore<{ scene?: Scene<A> }>({});
  private readonly runtime: Runtime<A>;
  private readonly focus: FocusKeeper;
  private readonly translation: TranslationKeeper;
  private watchesBox = false;
  private listening?: AbortController;
  /** Stencil calls no watcher before the first render, so until then the properties are read at each call. */
  private watching = false;
  private propertiesChanged = true;
  private drawnPage = '';

  constructor(
    private readonly element: HTMLElement & A['props'],
    private readonly app: App<A>,
    emitters: () => Emitters<A>,
    searcher?: Searcher<A['searches']>,
  ) {
    this.focus = new FocusKeeper(element);
    this.translation = new TranslationKeeper(element);
    this.runtime = new Runtime(app, {
      storage: LOCAL_STORAGE,
      keepPageOpen,
      searcher,
      now: () => performance.now(),
      date: () => Date.now(),
      newId: () => crypto.getRandomValues(new Uint32Array(1))[0].toString(36),
      after(ms, then) {
        const timer = setTimeout(then, ms);
        return () => clearTimeout(timer);
      },
      beatMs: () => motionMs(element),
      resumesLounge: () => resumesLounge(element),
      show: (scene) => this.store.set('scene', scene),
      emit: (name, detail) => (emitters() as Record<string, EventEmitter>)[name].emit({ game: app.tag, ...detail }),
      playTune,
      speak,
      warn: (message) => console.warn(message),
    });
  }

  private get scene(): Scene<A> | undefined {
    return this.store.get('scene');
  }

  get view(): View<A> {
    return { scene: this.scene!, send: this.runtime.send };
  }

  /** Several properties set together are read once. */
  propertyChanged(): void {
    this.propertiesChanged = true;
    if (this.watching) queueMicrotask(() => this.current());
  }

  async call(intent: Intent<A>): Promise<void> {
    orThrow(await this.current().whenOpen(() => this.runtime.call(intent)));
  }

  read<Value>(pick: (snapshot: Snapshot<A>) => Value): Promise<Value> {
    return this.current().whenOpen(() => pick(this.runtime.refresh()));
  }

  state(): Promise<A['state']> {
    return this.current().whenOpen(() => this.runtime.state());
  }

  saveCode(): Promise<string> {
    return this.read((snapshot) => saveCodeOf(this.app, snapshot));
  }

  /** Where the host removed Settings, players open no codes. */
  offerSave(text: string): Promise<void> {
    return this.read(({ options }) => {
      if (!options.noSettings) this.runtime.send({ type: 'check-code', text });
    });
  }

  start(): void {
    this.current();
    this.propertiesChanged = false;
    this.watching = true;
  }

  connect(): void {
    const { element, runtime, app } = this;
    this.listening?.abort();
    this.listening = new AbortController();
    const { signal } = this.listening;
    // It may have been moved into a frame or a picture-in-picture window.
    const page = element.ownerDocument;
    if (this.watching) keepStyles(element);
    this.watchesBox = false;
    const attend = (): void => runtime.attend(true, !page.hidden);
    addEventListener('storage', ({ key }) => (!key || key.startsWith(app.tag)) && this.current().refresh(), { signal });
    // A page that comes back from the back-forward cache has missed its storage events.
    addEventListener('pageshow', attend, { signal });
    addEventListener('pagehide', () => runtime.attend(true, false), { signal, capture: true });
    page.addEventListener('visibilitychange', attend, { signal });
    signal.addEventListener(
      'abort',
      watchLanguage(element, () => this.propertyChanged()),
    );
    watchVoices(() => this.lookForVoice(), signal);
    element.addEventListener('click', () => this.scene?.aloud && wakeSpeech(this.scene.lang), { signal, once: true });
    attend();
    // Its new place may have another language. And the store forgets an element that was detached when it changed.
    this.propertyChanged();
    forceUpdate(element);
  }

  disconnect(): void {
    this.listening?.abort();
    this.runtime.attend(false, false);
  }

  beforeRender(): void {
    this.focus.remember();
    this.translation.beforeRender();
  }

  afterRender(): void {
    const { page, opener } = this.scene!;
    this.translation.afterRender();
    if (!this.watchesBox && this.element.isConnected) {
      this.watchesBox = true;
      watchBox(
        this.element,
        (tiny) => this.runtime.send({ type: 'boxed', tiny, fleeting: true }),
        this.listening!.signal,
      );
    }
    this.focus.restore(this.drawnPage, page, opener);
    if (page === 'lounge' && this.drawnPage !== page) loadLounge();
    this.drawnPage = page;
  }

  loaded(): void {
    // A task later, so that a script just below the element has added its listeners.
    setTimeout(() => this.current().announce());
  }

  private lookForVoice(): void {
    if (this.scene) this.runtime.setCanSpeak(canSpeak(this.scene.lang));
  }

  /** The runtime, having read any property that changed. So one set just before a call holds for that call. */
  private current(): Runtime<A> {
    if (this.propertiesChanged) {
      this.propertiesChanged = !this.watching;
      const { lang, strings } = findLocale(this.app.tag, this.element);
      const before = this.scene?.lang;
      this.runtime.configure(this.element, lang, strings);
      if (before && before !== lang) this.lookForVoice();
    }
    return this.runtime;
  }
}

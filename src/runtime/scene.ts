import type { GameTypes } from '../core/game';
import type { Save } from '../core/save';
import { printSaveCode } from '../core/save-code';
import type { Totals } from '../core/tally';
import type { App, AppTypes, Snapshot } from './app';
import { withSpeech, type FrameState } from './frame-state';
import type { Switch, Theme } from './options';
import { asksWho, choiceOf, type Choice } from './snapshot';
import type { Step } from './step';
import type { Translate } from '../core/translate';

/** What the frame around every game shows. */
export interface FrameScene<Key extends string = string> extends FrameState {
  t: Translate<Key>;
  lang: string;
  theme: Theme;
  noSettings: boolean;
  /** The picture of the child who is playing, where the host asks for one. */
  profile: string;
  totals: Totals;
  sound: Choice<Switch>;
  saveNote?: 'notSaved' | 'damaged';
  /** Only while its page is on show. */
  saveCode?: string;
}

/** All that a view is given. */
export type Scene<A extends AppTypes> = A['scene'] & FrameScene<A['textKey']>;

/** The scene of a step, and its snapshot with whatever the step has to say about that scene. */
export function sceneOf<A extends AppTypes>(
  app: App<A>,
  { snapshot, say }: Step<A>,
  { blocked, damaged }: Save<GameTypes>,
): { scene: Scene<A>; snapshot: Snapshot<A> } {
  const { t, lang, options, profile, match, scores } = snapshot;
  const own = app.scene(snapshot);
  const frame = say ? withSpeech(snapshot.frame, say(own)) : snapshot.frame;
  const shown: FrameScene<A['textKey']> = {
    ...frame,
    page: asksWho(snapshot) ? 'who' : frame.page,
    t,
    lang,
    theme: options.theme,
    noSettings: options.noSettings,
    profile: options.profiles ? profile : '',
    totals: scores.totals,
    sound: choiceOf(snapshot, options.sound),
    saveNote: blocked ? 'notSaved' : damaged && !match.moves.length ? 'damaged' : undefined,
    saveCode: [frame.page, frame.leaving].includes('code')
      ? printSaveCode(app.game, app.saveCode, snapshot)
      : undefined,
  };
  return { scene: { ...own, ...shown }, snapshot: { ...snapshot, frame } };
}

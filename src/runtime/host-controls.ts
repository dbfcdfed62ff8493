// What a host may press and open. It is read off the scene, so a new activity's buttons need no code of their own.
import { quote, refuse, type Result } from '../core/errors';
import type { Abilities, HostAction } from '../core/events';
import { tidyWord } from '../core/typed-text';
import type { Action, App, AppTypes, CommonIntent, Intent, Snapshot } from './app';
import { ASK_WHO } from './ask-again';
import type { Scene } from './scene';
import { present } from './snapshot';

/** An open page covers the buttons. */
function pressable<A extends AppTypes>({ page, actions }: Scene<A>): Action<unknown>[] {
  return page ? [] : actions.filter(({ idle }) => !idle);
}

export function hostActions<A extends AppTypes>(scene: Scene<A>): HostAction[] {
  return pressable(scene).map(({ name, label, detail, primary }) => ({
    name,
    label,
    detail: detail ?? '',
    primary: !!primary,
  }));
}

export function abilitiesOf<A extends AppTypes>(scene: Scene<A>): Abilities {
  const names = pressable(scene).map(({ name }) => name);
  return { canUndo: names.includes('undo'), canHint: names.includes('hint'), page: scene.page || null };
}

function notOffered(name: unknown, offered: string[]): Result<never> {
  return refuse('not-offered', `${quote(name)} is not on offer, only [${offered}].`);
}

const PAGE_OPEN = refuse('page-open', 'A page is open.');

export function intentToPress<A extends AppTypes>(scene: Scene<A>, name: unknown): Result<Intent<A>> {
  if (scene.page) return PAGE_OPEN;
  const actions = pressable(scene);
  const names = actions.map((action) => action.name);
  return (actions[names.indexOf(tidyWord(name))]?.intent as Intent<A> | undefined) ?? notOffered(name, names);
}

export function intentToOpen<A extends AppTypes>(
  app: App<A>,
  snapshot: Snapshot<A>,
  scene: Scene<A>,
  name: unknown,
): Result<CommonIntent> {
  const page = tidyWord(name);
  const { noSettings, profiles } = snapshot.options;
  // Another page in its place would take the pupil out of her duel.
  if (scene.page === 'lounge' && page !== 'lounge') return PAGE_OPEN;
  const behindButtons = scene.actions.map(({ intent }) => (intent as { page?: string }).page);
  const own = app.pages?.(snapshot) ?? [];
  const pages = present('help', 'scores', !noSettings && 'settings', profiles && 'who', ...own, ...behindButtons);
  if (!pages.includes(page)) return notOffered(name, [...new Set(pages)]);
  return page === 'who' ? ASK_WHO : { type: 'open', page };
}

// Save codes: making one, asking before one replaces the save, and undoing that.
import { isRefused, type Result } from '../core/errors';
import { migrateSettings } from '../core/migrate';
import type { Preferences } from '../core/preferences';
import { printSaveCode, readSaveCode, type Carried } from '../core/save-code';
import { EMPTY_TALLY } from '../core/tally';
import type { App, AppTypes, Snapshot, Update } from './app';
import { withPage } from './frame-state';
import type { CodeLink } from './options';
import { chosen, newMatch } from './snapshot';

export function saveCodeOf<A extends AppTypes>(app: App<A>, snapshot: Snapshot<A>): string {
  const settings = app.settings(snapshot.options).map((setting) => setting.values.indexOf(chosen(snapshot, setting)));
  return printSaveCode(app.game, app.saveCode, { ...snapshot, settings });
}

/** Shows and says something about the code that is being entered or copied. */
export function tellOfCode<A extends AppTypes>({ frame, t }: Snapshot<A>, message: string): Update<A> {
  return { frame: { ...frame, draft: { ...frame.draft, message } }, say: () => [t(message)] };
}

/** Asks before opening a good code, and says what is wrong with a bad one. */
export function checkCode<A extends AppTypes>(app: App<A>, snapshot: Snapshot<A>, text: string): Update<A> {
  const carried = readSaveCode(app.game, app.saveCode, text);
  const frame = withPage({ ...snapshot.frame, draft: { text } }, isRefused(carried) ? 'code' : 'load', 'settings');
  return isRefused(carried) ? tellOfCode({ ...snapshot, frame }, carried.refused) : { frame };
}

/** The player's choices with the code's in them. */
function choicesWith<A extends AppTypes>(
  app: App<A>,
  snapshot: Snapshot<A>,
  { settings, match }: Carried<A['game']>,
): Preferences {
  const choices = { ...snapshot.choices };
  const implied = migrateSettings(app.game, match?.setup);
  app.settings(snapshot.options).forEach(({ name, given, values }, index) => {
    const value = settings ? values[settings[index]] : implied[name];
    if (value === given) delete choices[name];
    else if (value) choices[name] = [value, given];
  });
  return choices;
}

export function loadCode<A extends AppTypes>(app: App<A>, snapshot: Snapshot<A>, code: unknown): Result<Update<A>> {
  const carried = readSaveCode(app.game, app.saveCode, code);
  if (isRefused(carried)) return carried;
  const choices = choicesWith(app, snapshot, carried);
  const { scores = EMPTY_TALLY, rows = {}, match = newMatch(app, { ...snapshot, scores, choices }) } = carried;
  const { page, replacedCode } = snapshot.frame;
  // A host's script is not asked, and is offered no Undo.
  const byPlayer = page === 'load' || page === 'loaded';
  const frame = {
    ...snapshot.frame,
    page: byPlayer ? 'loaded' : '',
    draft: { text: '' },
    replacedCode: byPlayer && code !== replacedCode ? saveCodeOf(app, snapshot) : undefined,
  };
  return { match, scores, rows, choices, frame, next: { type: 'opened' }, say: ({ status }) => [status] };
}

/** What the pages about codes show. It is worked out only while one of them is on show. */
export interface CodeScene {
  code: string;
  link?: CodeLink;
  /** What this save holds, and what the code that was entered holds, in a few words. */
  here: string;
  offered?: string;
}

export function codeScene<A extends AppTypes>(app: App<A>, snapshot: Snapshot<A>): CodeScene | undefined {
  const { frame, options, t } = snapshot;
  const page = frame.page || frame.leaving;
  if (!['code', 'load', 'loaded'].includes(page)) return undefined;
  const summary = ({ scores, rows = {} }: Carried<A['game']>): string =>
    [t('gamesPlayed', { count: scores?.totals.finished ?? 0 }), app.earnings?.(t, rows)].filter(Boolean).join(' · ');
  const code = saveCodeOf(app, snapshot);
  const carried = page === 'load' ? readSaveCode(app.game, app.saveCode, frame.draft.text) : undefined;
  return {
    code,
    link: page === 'code' ? options.saveLink?.(code) : undefined,
    here: summary(snapshot),
    offered: carried && !isRefused(carried) ? summary(carried) : undefined,
  };
}

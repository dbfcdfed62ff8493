import { activityLink, type Activity } from '../src/embed/package/activity';
import { byId, create, fillList } from './shared/page';
import { keepDraft, restoreDraft } from './teacher/draft';
import { FieldSet } from './teacher/fields';
import { GAME_FORMS } from './teacher/games';
import { PLATFORMS } from './teacher/platforms';
import { showResult } from './teacher/result';
import { colourWarnings } from './teacher/warnings';

const PREVIEW_DELAY_MS = 150;
/** What belongs to one game's activity, and what holds for all. */
const GAME_CONTROLS = '#title, #fields :is(input, select, textarea)';
const PAGE_CONTROLS = '#game, #site, [name=platform], [name=sharing]';

const gameChoice = byId<HTMLSelectElement>('game');
const title = byId<HTMLInputElement>('title');
let fields: FieldSet;
let storageKey: string;
let previewTimer: number | undefined;

function newStorageKey(): string {
  return crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
}

function sharing(answer: 'yes' | 'no'): HTMLInputElement {
  return document.querySelector(`[name=sharing][value=${answer}]`)!;
}

/** The question beside the result and the tick among the options are one choice. */
function followSharing(): void {
  document.querySelector<HTMLInputElement>('[name=profiles]')!.checked = sharing('yes').checked;
}

function showPreview({ tag, options }: Activity): void {
  const src = activityLink('', { tag, title: '', options: { ...options, 'no-storage': 'true' } });
  if (byId('preview').firstElementChild?.getAttribute('src') === src) return;
  // A new frame each time, since changing a frame's address would fill the Back button's history.
  byId('preview').replaceChildren(create('iframe', { src, title: 'Preview' }));
}

function update(): void {
  const tag = gameChoice.value;
  const form = GAME_FORMS[tag];
  const { options, faults } = fields.read();
  faults.push(...(form.faults?.(options) ?? []));
  const activity = {
    tag,
    title: title.value.trim() || form.title,
    options: { ...options, ...form.implied?.(options) },
  };

  const initial = Object.fromEntries(form.fields.map(({ name, initial = '' }) => [name, initial]));
  fillList(byId('option-warnings'), [
    ...faults,
    ...(form.advice?.(options) ?? []),
    ...colourWarnings({ ...initial, ...options }, options),
  ]);
  const summary = form.summary?.(options) ?? '';
  if (byId('summary').textContent !== summary) byId('summary').textContent = summary;
  clearTimeout(previewTimer);
  previewTimer = setTimeout(() => showPreview(activity), PREVIEW_DELAY_MS);

  if (options.profiles || sharing('yes').checked) sharing(options.profiles ? 'yes' : 'no').checked = true;
  keepDraft(tag, GAME_CONTROLS, storageKey);
  keepDraft('page', PAGE_CONTROLS);
  const platform = document.querySelector<HTMLInputElement>('[name=platform]:checked');
  for (const card of byId('platforms').children) card.classList.toggle('chosen', card.contains(platform));
  if (platform)
    showResult(
      { ...activity, options: { ...activity.options, 'storage-key': storageKey } },
      PLATFORMS[platform.value],
      faults,
    );
}

/** Another activity must not open the saves of the one before. */
function startActivity(): void {
  storageKey = newStorageKey();
  update();
}

function showGame(): void {
  const form = GAME_FORMS[gameChoice.value];
  title.placeholder = form.title;
  fields = new FieldSet(byId('fields'), form.fields);
  title.value = '';
  const draft = restoreDraft(gameChoice.value, GAME_CONTROLS);
  storageKey = draft?.storageKey ?? newStorageKey();
  if (sharing('yes').checked) followSharing();
}

gameChoice.append(
  ...Object.entries(GAME_FORMS).map(([tag, { title, about }]) => new Option(`${title}: ${about}`, tag)),
);
byId('platforms').append(
  ...Object.entries(PLATFORMS).map(([value, { label }]) =>
    create('label', {}, label, create('input', { type: 'radio', name: 'platform', value })),
  ),
);

gameChoice.addEventListener('input', showGame);
// A result belongs to its position, so pupils keep their stars when a teacher edits her own positions.
byId('activity').addEventListener('input', ({ target }) =>
  target === byId('positions') || target === gameChoice ? update() : startActivity(),
);
byId('sharing').addEventListener('input', () => {
  followSharing();
  update();
});
byId('activity').addEventListener('submit', (event) => event.preventDefault());
byId('platforms').addEventListener('input', update);
byId('site').addEventListener('input', update);
byId('another').addEventListener('click', () => {
  startActivity();
  byId('done').textContent = 'This is a new activity. Copy or download it again.';
});

restoreDraft('page', PAGE_CONTROLS);
showGame();
update();

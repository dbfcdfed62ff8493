import { byId, copyFrom } from './shared/page';

const form = byId<HTMLFormElement>('theme');
const snippet = byId<HTMLTextAreaElement>('snippet');
const fields = [...form.querySelectorAll<HTMLInputElement>('[name]')];
const defaults = fields.map((field) => field.defaultValue ?? field.querySelector('option')!.value);
let preview: HTMLElement | undefined;

/** A game under way keeps its rules, so other rules need another game. */
function previewFor(rules: string): HTMLElement {
  if (preview?.dataset.rules === rules) return preview;
  const game = document.createElement('four-strength') as HTMLElement & { play(column: number): Promise<void> };
  game.dataset.rules = rules;
  game.setAttribute('rules', rules);
  game.setAttribute('no-storage', '');
  byId('preview').replaceChildren(game);
  for (const column of [4, 4, 5, 3]) void game.play(column);
  return game;
}

function update(): void {
  const shown = (preview = previewFor(String(new FormData(form).get('rules'))));
  // An inert copy gives the snippet, so the browser does the escaping.
  const copy = document.implementation.createHTMLDocument().createElement('four-strength');
  fields.forEach(({ name, value, dataset }, index) => {
    const changed = value !== defaults[index];
    for (const element of [shown, copy]) {
      if (name.startsWith('--')) element.style.setProperty(name, changed ? value + (dataset.unit ?? '') : '');
      else if (changed) element.setAttribute(name, value);
      else element.removeAttribute(name);
    }
  });
  snippet.value = `<script src="four-strength.js"></script>\n${copy.outerHTML}`;
}

form.addEventListener('input', update);
form.addEventListener('reset', () => setTimeout(update));
form.addEventListener('submit', (event) => event.preventDefault());
byId('copy').addEventListener('click', () => copyFrom(snippet, byId('copied')));

update();

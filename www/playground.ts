import { byId, copyFrom } from './shared/page';

const form = byId<HTMLFormElement>('theme');
const snippet = byId<HTMLTextAreaElement>('snippet');
const preview = document.createElement('four-strength') as HTMLElement & { play(column: number): Promise<void> };
const fields = [...form.querySelectorAll<HTMLInputElement>('[name]')];
const defaults = fields.map((field) => field.defaultValue ?? field.querySelector('option')!.value);

function update(): void {
  // An inert copy gives the snippet, so the browser does the escaping.
  const copy = document.implementation.createHTMLDocument().createElement('four-strength');
  fields.forEach(({ name, value, dataset }, index) => {
    const changed = value !== defaults[index];
    for (const element of [preview, copy]) {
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

preview.setAttribute('no-storage', '');
byId('preview').append(preview);
update();
for (const column of [4, 4, 5, 3]) void preview.play(column);

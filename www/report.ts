import { isRefused } from '../src/core/errors';
import { missedPuzzles, nameOf, rosterCsv } from './report/findings';
import { byName, gridParts, missedCard } from './report/grid';
import { readLinks } from './report/links';
import { idOf, MAX_FILE_LENGTH, printRoster, readRoster, rowsIn, tidyName, withRows, type Row } from './report/roster';
import { RosterStore, STORAGE_KEY } from './report/store';
import { downloadFile } from './shared/download';
import { byId, fillList } from './shared/page';

const MOST_MISSED = 12;
const store = new RosterStore();

function drawFindings(): void {
  const missed = missedPuzzles(byName(store.read()));
  const shown = byId<HTMLInputElement>('all-missed').checked ? missed : missed.slice(0, MOST_MISSED);
  byId('missed').replaceChildren(...shown.map(missedCard));
  byId('missed-section').hidden = !missed.length;
  byId('all-missed').closest('label')!.hidden = missed.length <= MOST_MISSED;
  fillList(byId('storage-problem'), store.problem ? [store.problem] : []);
}

function draw(): void {
  const roster = byName(store.read());
  byId('grid').replaceChildren(...gridParts(roster, { rename, remove }));
  byId('empty').hidden = roster.length > 0;
  for (const id of ['print', 'csv', 'save']) byId<HTMLButtonElement>(id).disabled = !roster.length;
  drawFindings();
}

function tell(news: string, faults: string[] = []): void {
  byId('news').textContent = news;
  fillList(byId('faults'), faults);
}

/** The grid is left as it is, so that the row does not move away while she types. */
function rename(id: string, name: string): void {
  store.write(store.read().map((row) => (idOf(row) === id ? { ...row, name: tidyName(name) } : row)));
  drawFindings();
}

function remove(id: string): void {
  const row = store.read().find((each) => idOf(each) === id);
  if (!row || !confirm(`Remove ${nameOf(row)} from this report?`)) return;
  store.write(store.read().filter((each) => idOf(each) !== id));
  tell(`${nameOf(row)} is removed.`);
  draw();
  byId('table').focus();
}

/** True if all of it went in. */
function takeIn(rows: Row[], faults: string[]): boolean {
  const merged = withRows(store.read(), rows);
  if (isRefused(merged)) {
    tell('Nothing was changed.', [...faults, merged.message!]);
    return false;
  }
  const { added, updated, older } = merged;
  if (rows.length) store.write(merged.roster);
  const counts = [
    added && `New pupils: ${added}.`,
    updated && `Updated: ${updated}.`,
    older && `Already up to date: ${older}.`,
  ];
  tell(counts.filter(Boolean).join(' ') || 'Nothing was changed.', faults);
  draw();
  return !faults.length;
}

function takeLinks(text: string): boolean {
  const { handIns, faults } = readLinks(text);
  return takeIn(handIns.flatMap(rowsIn), faults);
}

function takeFragment(address: string): void {
  const { hash } = new URL(address);
  if (!hash) return;
  takeLinks(`report.html${hash}`);
  // Otherwise a reload would bring back a row that she has removed.
  history.replaceState(null, '', location.pathname);
}

async function openFile(input: HTMLInputElement): Promise<void> {
  const [file] = input.files!;
  if (!file) return;
  const roster = readRoster(await file.slice(0, 4 * MAX_FILE_LENGTH).text());
  input.value = '';
  if (isRefused(roster)) tell('Nothing was changed.', [`${file.name} could not be opened. ${roster.message}`]);
  else takeIn(roster, []);
}

const pasted = byId<HTMLTextAreaElement>('links');
byId('add').onclick = (): void => {
  if (takeLinks(pasted.value)) pasted.value = '';
};
byId('print').onclick = (): void => print();
byId('csv').onclick = (): void => downloadFile('four-strength-report.csv', rosterCsv(byName(store.read())));
byId('save').onclick = (): void => downloadFile('four-strength-class.json', printRoster(store.read()));
byId('open').onclick = (): void => byId('file').click();
byId('file').onchange = (): Promise<void> => openFile(byId('file'));
byId('erase').onclick = (): void => {
  if (!confirm('Erase the whole class from this browser? Files that you have saved are not touched.')) return;
  store.erase();
  tell(store.problem ? '' : 'The class is erased.');
  draw();
};
byId('all-missed').onchange = drawFindings;
addEventListener('storage', ({ key }) => (!key || key === STORAGE_KEY) && draw());
addEventListener('hashchange', ({ newURL }) => takeFragment(newURL));
draw();
takeFragment(location.href);

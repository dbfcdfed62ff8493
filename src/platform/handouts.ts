import { addStyles } from './styles';

export function downloadText(name: string, type: string, text: string): void {
  const href = `data:${type};charset=utf-8,${encodeURIComponent(text.replace(/\p{Cs}/gu, ''))}`;
  Object.assign(document.createElement('a'), { href, download: name }).click();
}

/** Prints a copy of one element alone, without the host's page. The copy keeps its content but not its styles. */
export function printAlone(element: HTMLElement, dir: string): void {
  const holder = document.createElement('fs-print');
  const copy = Object.assign(element.cloneNode(true) as HTMLElement, { dir });
  holder.attachShadow({ mode: 'open' }).append(copy);
  copy.querySelector('table')?.setAttribute('cellpadding', '8');
  const removeStyles = addStyles(
    document,
    'fs-print{display:none}@media print{html{background:none!important}body{display:none!important}fs-print{display:block;font:12pt sans-serif;color:#000;color-scheme:light}}',
  );
  document.documentElement.append(holder);
  const remove = (): void => {
    holder.remove();
    removeStyles();
  };
  addEventListener('afterprint', remove, { once: true });
  print();
}

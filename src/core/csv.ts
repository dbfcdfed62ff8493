/** A spreadsheet would run text that starts like a formula, and turn "007" or "1-2" into a number or a date. */
function cell(value: string | number): string {
  return typeof value === 'number' ? String(value) : `"${value.replace(/^[\s=+\-@.\d]/, "'$&").replaceAll('"', '""')}"`;
}

/** With the byte order mark that makes Excel read it as UTF-8. */
export function toCsv(rows: (string | number)[][]): string {
  return `\ufeff${rows.map((row) => `${row.map(cell).join()}\r\n`).join('')}`;
}

/** Makes any text safe inside an element or a quoted attribute, in HTML and in XML. */
export function escapeMarkup(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ')
    .replace(/[&<>"']/g, (symbol) => `&#${symbol.charCodeAt(0)};`);
}

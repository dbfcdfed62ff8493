import type { Rules } from '../../src/games/four-strength/model/board';

/** A link to a page of this site. Empty values are left out. */
export function pageLink(page: string, parameters: Record<string, string | undefined>): string {
  const query = new URLSearchParams(
    Object.entries(parameters).flatMap(([name, value]) => (value ? [[name, value]] : [])),
  );
  return `${page}.html?${query}`;
}

/** Opens a puzzle on the whiteboard in the colours that pupils saw: the stars are to move. */
export function whiteboardLink(moves: string, rules: Rules, choices: { lang?: string; shared?: string } = {}): string {
  return pageLink('whiteboard', { position: moves, starts: moves.length % 2 ? '2' : '', rules, ...choices });
}

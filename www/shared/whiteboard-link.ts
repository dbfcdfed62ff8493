import type { Rules } from '../../src/games/four-strength/model/board';
import { pageLink } from './page';

/** Opens a puzzle on the whiteboard in the colours that pupils saw: the stars are to move. */
export function whiteboardLink(moves: string, rules: Rules, choices: { lang?: string; shared?: string } = {}): string {
  return pageLink('whiteboard', { position: moves, starts: moves.length % 2 ? '2' : '', rules, ...choices });
}

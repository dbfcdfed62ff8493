import {
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
  parse,
  wcagContrast,
} from 'culori';
import { isOnlyHere } from '../shared/address';
import type { Options } from './fields';

const SURFACES = { light: '#fffaf0', dark: '#151a2e' };
const HOLE = '#080f3a';
const COLOUR_BLINDNESS = [filterDeficiencyDeuter(1), filterDeficiencyProt(1), filterDeficiencyTrit(1)];
// CIEDE2000. About 2 is just noticeable side by side; pieces must differ at a glance on a poor screen.
const CLEAR_DIFFERENCE = 13;
const TEXT_CONTRAST = 4.5;

function likeness(first: string, second: string): string | undefined {
  const [a, b] = [parse(first)!, parse(second)!];
  const difference = differenceCiede2000();
  if (difference(a, b) < CLEAR_DIFFERENCE) return 'look too alike';
  const confused = COLOUR_BLINDNESS.some((see) => difference(see(a), see(b)) < CLEAR_DIFFERENCE);
  return confused ? 'look too alike to a colour-blind child' : undefined;
}

/** `colours` has every colour of the game, and `chosen` only what the teacher changed. */
export function colourWarnings(colours: Options, chosen: Options): string[] {
  const { 'fs-player-1': one, 'fs-player-2': two, 'fs-board': board } = colours;
  const pairs = [
    ["The two players' colours", one, two],
    ["Player 1's colour and the board", one, board],
    ["Player 2's colour and the board", two, board],
    ["Player 1's colour and an empty place", one, HOLE],
    ["Player 2's colour and an empty place", two, HOLE],
  ];
  const warnings = pairs.flatMap(([what, first, second]) => {
    const problem = first && second && likeness(first, second);
    return problem ? `${what} ${problem}. Make one of them much lighter or darker.` : [];
  });
  const { theme = 'light', 'fs-accent': accent } = chosen;
  const surfaces = Object.entries(SURFACES).filter(([name]) => theme === 'auto' || theme === name);
  if (accent && surfaces.some(([, surface]) => wcagContrast(accent, surface) < TEXT_CONTRAST)) {
    warnings.push('The button colour is too close to the background, so its words are hard to read.');
  }
  return warnings;
}

export function addressWarnings(site: string): string[] {
  if (isOnlyHere(site)) {
    return [
      'This points at your own computer (localhost, or a folder), which pupils cannot reach. Choose a SCORM package or a file instead, or give the address where the games are hosted, below.',
    ];
  }
  return new URL(site).protocol === 'http:'
    ? ['This address does not start with https, so most course sites will refuse to show it inside their pages.']
    : [];
}

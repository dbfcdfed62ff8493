import { tidy } from '../core/typed-text';

/** The same for "Player_1_Name", "player1Name" and "player-1-name". */
function spelling(name: string): string {
  return name.toLowerCase().replace(/[^a-z\d]/g, '');
}

/** The known options of a query string, as people type or paste it. Of two values, the later wins. */
export function readQuery(query: string, known: string[]): Map<string, string> {
  // Editors turn & into &amp;, sometimes twice, and people add a second ? to a link that has one.
  const repaired = query.replace(/&(?:amp;|amp%3B|#0?38;)+/gi, '&').replace(/\?(?=[\w-]+=)/g, '&');
  const options = new Map<string, string>();
  for (const [typed, value] of new URLSearchParams(repaired)) {
    const name = known.find((candidate) => spelling(candidate) === spelling(typed));
    if (name) options.set(name, value);
  }
  return options;
}

/** How the fragment of a link that carries a save begins. */
export const SAVE_FRAGMENT = '#save=';

/** A colour typed with a bare # puts the rest of the query into the fragment. */
export function queryOf({ search, hash }: Pick<Location, 'search' | 'hash'>): string {
  return /[=&]$/.test(search) && !hash.startsWith(SAVE_FRAGMENT) ? search + hash : search;
}

/** The one origin that a `parent-origin` value names. A wildcard names none. */
export function parseOrigin(value: string): string | undefined {
  const typed = tidy(value);
  try {
    const { origin, protocol } = new URL(typed.includes('://') ? typed : `https://${typed}`);
    return /^https?:$/.test(protocol) && !/[*%]/.test(origin) && typed !== 'null' ? origin : undefined;
  } catch {
    return undefined;
  }
}

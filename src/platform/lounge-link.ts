const LOADER = Symbol.for('four-strength.lounge');

type Globals = Record<symbol, (() => unknown) | undefined>;

/** Each way of shipping a game says how it fetches the lounge file. */
export function provideLounge(load: () => unknown): void {
  (globalThis as Globals)[LOADER] ??= load;
}

/** For a drop-in: from beside its own script. A script tag, unlike an import, needs no CORS. */
export function provideLoungeBesideScript(): void {
  const src = (document.currentScript as HTMLScriptElement | null)?.src;
  if (src)
    provideLounge(() =>
      document.head.append(Object.assign(document.createElement('script'), { src: new URL('lounge.js', src) })),
    );
}

export function loadLounge(): void {
  if (!customElements.get('fs-lounge')) (globalThis as Globals)[LOADER]?.();
}

/** Where a tab keeps its seat in a class. */
export function seatKey(game: HTMLElement & { learner?: string }): string {
  return `fs-lounge:${[game.localName, game.learner]}`;
}

/** After a reload in a class, or in an embed page whose link names one, the game goes straight to the class. */
export function resumesLounge(game: HTMLElement & { lounge?: string }): boolean {
  try {
    return !!game.lounge && !!(game.dataset.inClass ?? sessionStorage[seatKey(game)]);
  } catch {
    // No storage, so no seat.
    return false;
  }
}

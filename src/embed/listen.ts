/** Hears the detail of one of a game's events. */
export function listen<Detail>(game: HTMLElement, type: string, listener: (detail: Detail) => void): void {
  game.addEventListener(type, (event) => listener((event as CustomEvent<Detail>).detail));
}

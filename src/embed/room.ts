/** The least that a button may measure, and so the thickness of the page's bar. */
export const BAR_PX = 44;

/** In a smaller box, a game shows its poster. A test keeps this equal to the games' own rule. */
export function isPlayable(width: number, height: number): boolean {
  return (width >= 480 && height >= 280) || (width >= 260 && height >= 460);
}

/** What a frame's parents leave of it: its part above their fold, and the height of their least window. */
export interface View {
  aboveFold: number;
  window: number;
}

/** Where no game fits above the fold, the pupil has to scroll, and should then see all of it at once. */
export function heightToUse(width: number, height: number, view: View): number {
  const limit = [view.aboveFold, view.window].find((room) => isPlayable(width, room - BAR_PX));
  return Math.floor(Math.min(height, limit ?? height));
}

/**
 * Where the bar costs the game least. Word of saving needs a row, which is kept free so that nothing jumps.
 * Full screen alone never costs the game its place.
 */
export function barPlace(width: number, height: number, tellsOfSaving: boolean): 'row' | 'side' | 'none' {
  if (tellsOfSaving) return isPlayable(width, height) ? 'row' : 'none';
  if (width >= 1.8 * height && isPlayable(width - BAR_PX, height)) return 'side';
  return isPlayable(width, height - BAR_PX) ? 'row' : 'none';
}

/**
 * Keeps the drags that a game uses from the page around it: from its scrolling, and from a carousel.
 * `claims` decides as each pointer comes down, and any other swipe is left to the page.
 */
export function keepGestures(surface: HTMLElement, claims: (event: PointerEvent) => boolean): void {
  const claimed = new Set<number>();
  surface.addEventListener('pointerdown', (event) => {
    // A mouse let go outside the surface has sent it no word of that.
    if (event.isPrimary) claimed.clear();
    if (!claims(event)) return;
    claimed.add(event.pointerId);
    event.stopPropagation();
  });
  for (const type of ['pointerup', 'pointercancel'] as const)
    surface.addEventListener(type, ({ pointerId }) => claimed.delete(pointerId));

  const keep = (event: Event): void => {
    if (!claimed.size) return;
    event.stopPropagation();
    if (event.type === 'touchmove' && event.cancelable) event.preventDefault();
  };
  for (const type of ['touchstart', 'touchmove', 'mousedown']) surface.addEventListener(type, keep, { passive: false });
}

import { motionMs } from '../../platform/motion';

/** A press is drawn, and its animations begin, within this time. */
const DRAWING_MS = 100;

/** Games that play a move out picture by picture, and the longest that one stands still, in units of `--fs-motion`. */
const LONGEST_STILL: Record<string, number> = { 'match-battle': 6, 'kick-shot': 2 };

/** Returns a function that tells whether the pupil is making a move, or watching one. */
export function watchMotion(game: HTMLElement): () => boolean {
  let pressedAt = -Infinity;
  let redrawnAt = -Infinity;
  const press = (): number => (pressedAt = performance.now());
  for (const type of ['fs-move', 'fs-answer', 'pointerdown', 'keydown']) game.addEventListener(type, press, true);
  game.addEventListener('pointermove', ({ buttons }) => buttons && press());

  const stillBeats = LONGEST_STILL[game.localName] ?? 0;
  const pictures = new MutationObserver(() => (redrawnAt = performance.now()));
  const watchPictures = (): void =>
    pictures.observe(game.shadowRoot!, { subtree: true, childList: true, attributes: true });
  if (stillBeats) game.addEventListener('fs-move', watchPictures, { once: true });

  const isUnderWay = ({ playState, effect }: Animation): boolean =>
    playState === 'running' && effect?.getComputedTiming().endTime !== Infinity;
  return () =>
    !document.hidden &&
    (performance.now() < Math.max(pressedAt + DRAWING_MS, redrawnAt + stillBeats * motionMs(game)) ||
      !!game.shadowRoot?.getAnimations().some(isUnderWay));
}

import type { OptionReader } from '../core/option-reader';
import { fillsScreen } from '../platform/full-screen';
import { listen } from './listen';
import { parseOrigin } from './query';

const EVENTS = [
  'fs-ready',
  'fs-change',
  'fs-actions',
  'fs-move',
  'fs-game-end',
  'fs-answer',
  'fs-menu',
  'fs-progress',
  'fs-error',
];

/** Asks Canvas for a frame that suits the width. The height never depends on a height, so it cannot loop. */
export function requestHeight(): void {
  let asked = 0;
  const ask = (): void => {
    const height = Math.max(560, Math.min(innerWidth + 300, 680));
    if (height !== asked && !fillsScreen(document))
      parent.postMessage({ subject: 'lti.frameResize', height: (asked = height) }, '*');
  };
  addEventListener('resize', ask);
  ask();
}

export function forwardEvents(read: OptionReader, game: HTMLElement, typedOrigin: string): void {
  const origin = parseOrigin(typedOrigin);
  if (!origin)
    return read.warn(
      'parent-origin',
      typedOrigin,
      'Use one origin, such as https://school.example. No events are sent.',
    );
  for (const type of EVENTS) listen(game, type, (detail) => parent.postMessage({ type, detail }, origin));
}

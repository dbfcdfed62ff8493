import { h } from '@stencil/core';
import { loadLounge, seatKey } from '../platform/lounge-link';
import type { Page } from './overlay';
import type { Shell } from './shell';

export function openLounge(shell: Shell): void {
  shell.open('lounge');
  loadLounge();
}

/** Goes straight to the class after a reload, or in an embed page whose link names a class. */
export function resumeLounge(shell: Shell, game: HTMLElement & { lounge?: string }): void {
  try {
    if (game.lounge && (game.dataset.inClass ?? sessionStorage[seatKey(game)])) openLounge(shell);
  } catch {
    // No storage, so no seat.
  }
}

/** The lounge covers this page once its file has arrived. */
export function loungePage(shell: Shell, title: string, waiting: string): Page {
  return { title, body: h('fs-lounge', { onClose: () => shell.close() }, waiting) };
}

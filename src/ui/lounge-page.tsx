import { h } from '@stencil/core';
import { loadLounge, seatKey } from '../platform/lounge-link';
import type { Page } from './overlay';
import type { Shell } from './shell';

export function openLounge(shell: Shell): void {
  shell.open('lounge');
  loadLounge();
}

/** After a reload, goes straight back to the class. */
export function resumeLounge(shell: Shell, game: HTMLElement & { lounge?: string }): void {
  try {
    if (game.lounge && sessionStorage[seatKey(game)]) openLounge(shell);
  } catch {
    // No storage, so no seat.
  }
}

/** The lounge covers this page once its file has arrived. */
export function loungePage(shell: Shell, title: string, waiting: string): Page {
  return { title, body: h('fs-lounge', { onClose: () => shell.close() }, waiting) };
}

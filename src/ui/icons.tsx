import { h, type VNode } from '@stencil/core';

// Each icon is one stroked path on a 24 by 24 grid.
export const HELP_ICON = 'M12 2a10 10 0 1 0 .01 0M9 9.5a3 3 0 1 1 4.5 2.5c-1 .6-1.5 1-1.5 2m0 3.3v.1';
export const SCORES_ICON = 'M7 3h10v7a5 5 0 0 1-10 0zm0 2H3c0 4 1 6 4 6m10-6h4c0 4-1 6-4 6m-5 4v6m-4 0h8';
export const SETTINGS_ICON = 'M3 6h18M3 12h18M3 18h18M8 3.5v5m8 1v5m-6 1v5';
export const CLOSE_ICON = 'M6 6l12 12M18 6 6 18';
export const CANCEL_ICON = 'M12 2a10 10 0 1 0 .01 0M9 9l6 6m0-6-6 6';
export const AGAIN_ICON = 'M20 14a8 8 0 1 1-1-6m1-5v6h-6';
export const PLAY_ICON = 'M7 4v16l13-8z';
export const COPY_ICON = 'M8 8h13v13H8zM3 16V3h13';
export const BACK_ICON = 'M17 4v16L4 12z';
export const HINT_ICON = 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4';
export const STAR_ICON = 'm12 2 3 7 7 .5-5.5 5 2 7.5-6.5-4-6.5 4 2-7.5L2 9.5 9 9z';
export const SPEAK_ICON = 'M4 9v6h4l5 4V5L8 9zm12 0q3 3 0 6m3-9q5 6 0 12';
export const EXPAND_ICON = 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5';
export const SHRINK_ICON = 'M9 4v5H4m16 0h-5V4m0 16v-5h5M4 15h5v5';
export const UNDO_ICON = 'M8 4 3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11H9';
export const DOWNLOAD_ICON = 'M12 3v12m-5-5 5 5 5-5M4 20h16';
export const UPLOAD_ICON = 'M12 15V3M7 8l5-5 5 5M4 20h16';
export const CLASS_ICON = 'M8 4a3 3 0 1 0 .01 0M17 6a2.5 2.5 0 1 0 .01 0M2 20a6 6 0 0 1 12 0m2-6a5 5 0 0 1 6 6';
export const YES_ICON = 'm4 13 5 5L20 6';

/** The icons of actions that every game may have, by name. */
export const ACTION_ICONS: Record<string, string> = {
  help: HELP_ICON,
  scores: SCORES_ICON,
  settings: SETTINGS_ICON,
  cancel: CANCEL_ICON,
  back: BACK_ICON,
};

export function Icon({ path }: { path: string }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

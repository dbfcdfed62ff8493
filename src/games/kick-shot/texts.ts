import type { Texts } from '../../core/translate';
import { frame, kickShot, twoPlayers } from '../../locales/en';

export const en = { ...frame, ...twoPlayers, ...kickShot };

export type TextKey = keyof typeof en;

/** Every text that the game shows or speaks. */
export type Strings = Texts<TextKey>;

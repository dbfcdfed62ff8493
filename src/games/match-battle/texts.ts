import type { Texts } from '../../core/translate';
import { frame, matchBattle } from '../../locales/en';

export const en = { ...frame, ...matchBattle };

export type TextKey = keyof typeof en;

/** Every text that the game shows or speaks. */
export type Strings = Texts<TextKey>;

import type { Texts } from '../../core/translate';
import { battleTans, frame } from '../../locales/en';

export const en = { ...frame, ...battleTans };

export type TextKey = keyof typeof en;

/** Every text that the game shows or speaks. */
export type Strings = Texts<TextKey>;

import type { Texts } from '../../core/translate';
import { fourStrength, frame, twoPlayers } from '../../locales/en';

export const en = { ...frame, ...twoPlayers, ...fourStrength };

export type TextKey = keyof typeof en;

/** Every text that the game shows or speaks. */
export type Strings = Texts<TextKey>;

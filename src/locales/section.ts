import type { Texts } from '../core/translate';
import type * as en from './en';

export type KeyOf<Name extends keyof typeof en> = keyof (typeof en)[Name] & string;

/** One section of a translation, which must have every key of the English one. */
export type Section<Name extends keyof typeof en> = Texts<KeyOf<Name>>;

export type CommonKey = KeyOf<'frame'>;
export type TwoPlayersKey = KeyOf<'twoPlayers'>;
export type PageKey = KeyOf<'embedPage'>;
export type LoungeKey = KeyOf<'lounge'>;
export type KitKey = KeyOf<'kit'>;

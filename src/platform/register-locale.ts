import { orThrow, quote, refuse } from '../core/errors';
import { isObject } from '../core/json';
import { wellFormed } from '../core/languages';
import { addLocale } from './language';

/** The `registerLocale` that a game's entry gives to hosts. */
export function localeRegistrar(tag: string): (lang: string, strings: object) => void {
  return (typed, strings) => {
    const lang = wellFormed(typed);
    if (lang && isObject(strings)) addLocale(tag, lang, strings);
    else
      orThrow(refuse('invalid-locale', lang ? 'The texts must be an object.' : `${quote(typed)} is no language tag.`));
  };
}

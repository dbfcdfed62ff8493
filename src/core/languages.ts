/** Every language, by its BCP 47 tag and its own name. Each has one file, such as `src/locales/pt-BR.ts`. */
export const LANGUAGES = { en: 'English', es: 'Español', fr: 'Français', de: 'Deutsch', ar: 'العربية' };

function subtagsOf(tag: string): string[] {
  return tag.toLowerCase().match(/[a-z\d]+/g) ?? [];
}

/** The offered tag nearest to the one asked for: `es-MX` finds `es`, and `pt_br` or `pt` finds `pt-BR`. */
export function nearestLanguage<Tag extends string>(asked: string, offered: readonly Tag[]): Tag | undefined {
  const subtags = subtagsOf(asked);
  for (let length = subtags.length; length > 0; length--) {
    const wanted = subtags.slice(0, length).join('-');
    const match = offered.find((tag) => tag.toLowerCase() === wanted);
    if (match) return match;
  }
  return offered.find((tag) => subtagsOf(tag)[0] === subtags[0]);
}

/** A tag as `Intl` takes it, from one as it was typed. Undefined if it is none. */
export function wellFormed(typed: string): string | undefined {
  try {
    return new Intl.Locale(subtagsOf(typed).join('-')).baseName;
  } catch {
    return undefined;
  }
}

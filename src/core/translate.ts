/** A text with `{placeholders}`; or its forms by plural category, chosen by `{count}`. */
export type Text = string | ({ other: string } & Partial<Record<Intl.LDMLPluralRule, string>>);

export type Texts<Key extends string> = Record<Key, Text>;
export type Values = Record<string, string | number>;
export type Translate<Key extends string> = (key: Key, values?: Values) => string;

const RIGHT_TO_LEFT_LETTER = /[\u0590-\u08ff]/;

export function isRightToLeft(lang: string): boolean {
  return /^(ar|ckb|dv|fa|he|prs|ps|sd|ug|ur|yi)\b(?!-Latn|-Deva)|-Arab\b/.test(lang);
}

/** Keeps a name in another direction than its sentence from reordering the words around it. */
export function isolate(name: string, lang: string): string {
  return name && (isRightToLeft(lang) || RIGHT_TO_LEFT_LETTER.test(name)) ? `\u2068${name}\u2069` : name;
}

/** Each text comes from the first table that has it, or else from `english`. Anything may be in a host's table. */
export function translator<Key extends string>(lang: string, tables: unknown[], english?: object): Translate<Key> {
  // Making these takes longer than drawing a move.
  const plurals: Record<string, Intl.PluralRules> = {};
  return (key, values = {}) => {
    for (const table of [...tables, english]) {
      let text = (table as Partial<Texts<Key>> | undefined)?.[key] as Text | undefined;
      const writtenIn = table === english ? 'en' : lang;
      if (text && typeof text === 'object')
        text =
          text[(plurals[writtenIn] ??= new Intl.PluralRules(writtenIn)).select(Number(values.count))] ?? text.other;
      if (typeof text === 'string') return text.replace(/{(\w+)}/g, (all, name: string) => String(values[name] ?? all));
    }
    return key;
  };
}

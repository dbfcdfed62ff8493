import type { Activity } from './activity';

/** What would end a value or a shortcode, or be changed by WordPress or its editors. The plugin decodes these. */
const FRAGILE = /["%&<>[\]\\„\p{Pi}\p{Pf}\p{Cc}\u00a0\u200b]| (?= )/gu;

/** The text that the WordPress plugin turns into this element. */
export function shortcode({ tag, options }: Pick<Activity, 'tag' | 'options'>): string {
  const written = Object.entries(options).map(
    ([name, value]) => ` ${name}="${value.replace(FRAGILE, encodeURIComponent)}"`,
  );
  return `[${tag}${written.join('')}]`;
}

/** It always names its language, since the game would otherwise take the WordPress site's. */
export function activityShortcode({ tag, options }: Activity): string {
  return shortcode({ tag, options: { lang: 'en', ...options } });
}

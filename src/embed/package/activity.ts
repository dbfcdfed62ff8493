import { escapeMarkup } from './markup';

/** One game as a teacher set it up. Options are attributes, or CSS variables without their `--`. */
export interface Activity {
  tag: string;
  title: string;
  options: Record<string, string>;
  /** What its downloads are called, where the title would not tell it from another. */
  fileName?: string;
}

/** A link that is cut short loses its end. So it begins with whose work this is, where that is kept, and what is set. */
const FIRST_IN_A_LINK = ['profiles', 'storage-key', 'activity', 'rules', 'starts', 'lang'];

export function activityQuery({ options }: Activity): string {
  return new URLSearchParams(options).toString();
}

/** A game's self-contained page, with the activity's title and options built in. */
export function activityPage(page: string, activity: Activity): string {
  const title = escapeMarkup(activity.title);
  return page
    .replace(
      /<meta name="options" content="[^"]*"/,
      () => `<meta name="options" content="${escapeMarkup(activityQuery(activity))}"`,
    )
    .replace(/<title>[^<]*/, () => `<title>${title}`)
    .replace(/<h1>[^<]*/, () => `<h1>${title}`);
}

/** `site` is the address of the built site, ending in a slash. */
export function activityLink(site: string, activity: Activity): string {
  const { tag, title, options } = activity;
  const first = Object.fromEntries(
    FIRST_IN_A_LINK.filter((name) => name in options).map((name) => [name, options[name]]),
  );
  return `${site}embed/${tag}.html?${activityQuery({ ...activity, options: { ...first, ...options, ...(title && { title }) } })}`;
}

export function activityFrame(site: string, activity: Activity): string {
  const src = escapeMarkup(activityLink(site, activity)).replaceAll('&#38;', '&amp;');
  return `<iframe src="${src}" title="${escapeMarkup(activity.title)}" width="100%" height="640" style="border: 0" allowfullscreen></iframe>`;
}

/** A div, because editors that delete unknown elements keep it. Its text stops them deleting it as empty. */
export function activitySnippet(site: string, { tag, title, options }: Activity): string {
  const entries = Object.entries(options);
  const style = entries.flatMap(([name, value]) => (name.startsWith('fs-') ? `--${name}: ${value}` : [])).join('; ');
  const attributes = [
    ...entries.flatMap(([name, value]) => (name.startsWith('fs-') ? [] : `data-${name}="${escapeMarkup(value)}"`)),
    ...(style ? [`style="${escapeMarkup(style)}"`] : []),
  ];
  const scripts = [
    `${tag}.js`,
    ...(options.lang && options.lang !== 'en' ? [`locales/${tag}.${options.lang}.js`] : []),
  ];
  return [
    ...scripts.map((file) => `<script src="${escapeMarkup(site + file)}"></script>`),
    `<div ${[`data-${tag}`, ...attributes].join(' ')}>${escapeMarkup(title)}</div>`,
  ].join('\n');
}

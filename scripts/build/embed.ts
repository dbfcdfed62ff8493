import { readFileSync } from 'node:fs';
import { LANGUAGES } from '../../src/core/languages';
import { activityPage } from '../../src/embed/package/activity';
import { scormFileName, scormPackage } from '../../src/embed/package/scorm-package';
import { classicScript, guarded } from './bundles';
import { write } from './files';
import type { GameBuild } from './games';
import { localeEntry } from './locales';

/** A game's locale files, its self-contained page, and the SCORM packages of that page. */
export async function buildEmbeds({ tag, title, lounge, handIn }: GameBuild): Promise<void> {
  const scripts: string[] = [];
  // Built in, because a script fetched from wherever a link's `lounge` points would run with this page's rights.
  if (lounge) scripts.push(readFileSync('dist/lounge.js', 'utf8'));
  for (const lang of Object.keys(LANGUAGES)) {
    // English is built in. Its file is empty, so that a host can load any language by name.
    const locale = lang === 'en' ? '' : await classicScript(localeEntry(tag, lang));
    write(`dist/locales/${tag}.${lang}.js`, locale);
    write(`dist/locales/${tag}.${lang}.d.ts`, 'export {};\n');
    scripts.push(locale);
  }
  const start = handIn
    ? `import { collectHandIn } from './src/games/${tag}/hand-in/collect'; startPage('${tag}', collectHandIn);`
    : `startPage('${tag}');`;
  scripts.push(await classicScript(`import { startPage } from './src/embed/page'; ${start}`));

  const dropIn = readFileSync(`dist/${tag}.js`, 'utf8');
  const rest = await guarded(scripts.join('\n'), `floor.noticeOnPage('${tag}');`);

  const activity = { tag, title, options: {} };
  const template = readFileSync('src/embed/page.html', 'utf8');
  const page = activityPage(template, activity).replace(
    '<script></script>',
    () => `<script>${dropIn}\n${rest}</script>`,
  );
  write(`dist/embed/${tag}.html`, page);
  for (const version of ['1.2', '2004'] as const) {
    write(`dist/scorm/${scormFileName(tag, version)}`, scormPackage(page, activity, version));
  }
}

import { readFileSync } from 'node:fs';
import { activityPage } from '../../src/embed/package/activity';
import { scormFileName, scormPackage } from '../../src/embed/package/scorm-package';
import { buildLocales, classicScript, guarded } from './bundles';
import { write } from './files';
import type { GameBuild } from './games';
import { tightened } from './zips';

/** A game's locale files, its self-contained page, and the SCORM packages of that page. */
export async function buildEmbeds({ tag, title, lounge, handIn }: GameBuild): Promise<void> {
  const { en } = (await import(`../../src/games/${tag}/texts`)) as { en: object };
  write(`dist/locales/${tag}.en.json`, `${JSON.stringify(en, null, 2)}\n`);

  const scripts: string[] = [];
  // Built in, because a script fetched from wherever a link's `lounge` points would run with this page's rights.
  if (lounge) scripts.push(readFileSync('dist/lounge.js', 'utf8'));
  scripts.push(...(await buildLocales(tag)));
  const start = handIn
    ? `import './.build/pages/hand-in-dialog.js';
      import { collectHandIn } from './src/games/${tag}/hand-in/collect'; startPage('${tag}', collectHandIn);`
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
    write(`dist/scorm/${scormFileName(tag, version)}`, tightened(scormPackage(page, activity, version)));
  }
}

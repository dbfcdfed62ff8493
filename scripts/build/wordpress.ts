import { existsSync, readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { LANGUAGES } from '../../src/core/languages';
import { VARIABLES } from '../../src/embed/variables';
import { apiOf } from './api-docs';
import { write } from './files';
import { ELEMENTS } from './games';
import { tightened } from './zips';

/** The plugin, with the drop-ins, their languages, and the names that a shortcode may set. */
export function buildWordPressPlugin(): void {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8')) as { version: string };
  const tags = ELEMENTS.map(({ tag }) => tag);
  const languages = Object.keys(LANGUAGES).filter((lang) => lang !== 'en');
  const attributes = Object.fromEntries(
    tags.map((tag) => [tag, ['lang', ...apiOf(tag).props.flatMap(({ attr }) => attr ?? [])]]),
  );
  const copied = [
    ...tags.flatMap((tag) => [`${tag}.js`, ...languages.map((lang) => `locales/${tag}.${lang}.js`)]),
    'lounge.js',
    // `npm run dev` does not write it.
    ...['THIRD-PARTY-LICENCES.txt'].filter((file) => existsSync(`dist/${file}`)),
  ];
  const php = readFileSync('wordpress/four-strength.php', 'utf8').replace('Version: 0.0.0', `Version: ${version}`);
  const files = {
    'four-strength.php': Buffer.from(php),
    'elements.json': Buffer.from(JSON.stringify({ attributes, variables: Object.keys(VARIABLES), languages })),
    LICENSE: readFileSync('LICENSE'),
    ...Object.fromEntries(copied.map((file) => [file, readFileSync(`dist/${file}`)])),
  };
  write('dist/wordpress/four-strength.zip', tightened(zipSync({ 'four-strength': files }, { level: 0 })));
}

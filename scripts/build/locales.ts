import type { Plugin } from 'esbuild';
import { LANGUAGES } from '../../src/core/languages';
import { BOARD } from './games';

const PREFIX = 'locales:';

const FOLDER = './src/locales';

/** Source that declares `name` as some sections of one language, joined. */
function declareTable(name: string, sections: string[], lang: string, folder: string): string {
  return `import * as ${name}Sections from ${JSON.stringify(`${folder}/${lang}`)};
    const ${name} = { ${sections.map((section) => `...${name}Sections.${section}`).join(', ')} };`;
}

/** The source of the script that adds one language to one element. */
export function localeEntry(tag: string, lang: string, folder = FOLDER): string {
  const own = tag.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
  return `import { addLocale } from './src/platform/language';
    ${declareTable('table', tag === BOARD.tag ? [own] : ['frame', 'twoPlayers', own], lang, folder)}
    addLocale('${tag}', '${lang}', table);`;
}

/** The source of a module that holds some sections, by language. */
export function tablesEntry(sections: string[], languages: string[], folder = FOLDER): string {
  return `${languages.map((lang, index) => declareTable(`table${index}`, sections, lang, folder)).join('\n')}
    export default { ${languages.map((lang, index) => `'${lang}': table${index}`).join(', ')} };`;
}

/** An esbuild plugin: `import tables from 'locales:<section>+<section>'` gives them in every listed language. */
export const localeTables: Plugin = {
  name: 'locale-tables',
  setup(build) {
    build.onResolve({ filter: /^locales:/ }, ({ path }) => ({ path: path.slice(PREFIX.length), namespace: 'locales' }));
    build.onLoad({ filter: /./, namespace: 'locales' }, ({ path }) => ({
      contents: tablesEntry(path.split('+'), Object.keys(LANGUAGES)),
      resolveDir: '.',
    }));
  },
};

import type { Plugin } from 'esbuild';
import { LANGUAGES } from '../../src/core/languages';

const PREFIX = 'locales:';

/** A hyphen cannot be in a name, so `pt-BR.ts` exports `ptBR`. */
export function tableName(lang: string): string {
  return lang.replaceAll('-', '');
}

function importTable(folder: string, lang: string): string {
  return `import { ${tableName(lang)} } from ${JSON.stringify(`${folder}/locales/${lang}`)};`;
}

/** The source of the script that adds one language to one game. */
export function localeEntry(tag: string, lang: string, folder = `./src/games/${tag}`): string {
  return `import { addLocale } from './src/platform/language';
    ${importTable(folder, lang)}
    addLocale('${tag}', '${lang}', ${tableName(lang)});`;
}

/** The source of a module that holds a folder's tables by language. */
export function tablesEntry(folder: string, languages: string[]): string {
  return `${languages.map((lang) => importTable(folder, lang)).join('\n')}
    export default { ${languages.map((lang) => `'${lang}': ${tableName(lang)}`).join(', ')} };`;
}

/** An esbuild plugin: `import tables from 'locales:<folder under src>'` gives every listed language's table. */
export const localeTables: Plugin = {
  name: 'locale-tables',
  setup(build) {
    build.onResolve({ filter: /^locales:/ }, ({ path }) => ({ path: path.slice(PREFIX.length), namespace: 'locales' }));
    build.onLoad({ filter: /./, namespace: 'locales' }, ({ path }) => ({
      contents: tablesEntry(`./src/${path}`, Object.keys(LANGUAGES)),
      resolveDir: '.',
    }));
  },
};

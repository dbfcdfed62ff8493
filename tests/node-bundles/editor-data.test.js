import { existsSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';

const TAGS = ['battle-tans', 'four-strength', 'kick-shot', 'match-battle'];
const json = (path) => JSON.parse(readFileSync(path, 'utf8'));
const names = (members) => members.map(({ name }) => name);

const { customElements, contributes, exports: entries } = json('package.json');
const [htmlData] = contributes.html.customData;

test.each(TAGS)('the manifest describes <%s> as it is installed, with what it inherits', (tag) => {
  const { path, declarations, exports } = json(customElements).modules.find(
    ({ declarations }) => declarations[0].tagName === tag,
  );
  expect(path).toBe(posix.normalize((entries[`./${tag}`] ?? entries['.']).default));
  expect(existsSync(path)).toBe(true);
  expect(exports).toMatchObject([{ kind: 'custom-element-definition', name: tag }]);
  const [{ attributes, members, events, cssParts, cssProperties }] = declarations;
  expect([attributes, members, events, cssParts, cssProperties].map(names)).toEqual(
    [
      ['storage-key', 'theme'],
      ['saveStorage', 'exportSave', 'play'],
      ['fs-error', 'fs-move'],
      ['frame', 'help-button'],
      ['--fs-motion'],
    ].map((some) => expect.arrayContaining(some)),
  );
});

test("VS Code's data has every tag, with the values of an inherited attribute", () => {
  const { tags } = json(htmlData);
  expect(names(tags).sort()).toEqual(TAGS);
  for (const { attributes } of tags)
    expect(names(attributes.find(({ name }) => name === 'theme').values).sort()).toEqual(['auto', 'dark', 'light']);
});

test.each([customElements, htmlData])('%s names no file outside the package', (path) => {
  const text = readFileSync(path, 'utf8');
  expect(text).not.toMatch(/src\/|\.\.\/|\.tsx?"/);
  expect(text).not.toContain(process.cwd());
});

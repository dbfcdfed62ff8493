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

test.each([
  ['four-strength', { rules: "'straight'", level: '2', 'computer-plays': '2', 'goal-count': '1', 'no-undo': 'false' }],
  ['four-strength', { 'storage-key': "'default'", scoring: "'first-try'", puzzles: undefined, learner: undefined }],
  ['kick-shot', { mode: "'junior'", 'half-turns': '30' }],
  ['match-battle', { theme: "'light'", boss: undefined }],
  ['battle-tans', { guide: "'none'", goal: "'finish'" }],
])('the manifest has the defaults of <%s>: %j', (tag, defaults) => {
  const [{ attributes }] = json(customElements).modules.find(({ path }) => path.endsWith(`/${tag}.js`)).declarations;
  expect(Object.fromEntries(attributes.map((each) => [each.name, each.default]))).toMatchObject(defaults);
});

test("VS Code's data has every tag, with the values of an inherited attribute", () => {
  const { tags } = json(htmlData);
  expect(names(tags).sort()).toEqual([...TAGS, 'four-strength-board'].sort());
  for (const { attributes } of tags)
    expect(names(attributes.find(({ name }) => name === 'theme').values).sort()).toEqual(['auto', 'dark', 'light']);
});

test.each([customElements, htmlData])('%s names no file outside the package', (path) => {
  const text = readFileSync(path, 'utf8');
  expect(text).not.toMatch(/src\/|\.\.\/|\.tsx?"/);
  expect(text).not.toContain(process.cwd());
});

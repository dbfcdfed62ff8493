import { tooNew } from '../../../scripts/build/too-new';

test.each([
  ['a.css', '  width: 50cqw;', 'a container query'],
  ['a.css', '.a:has(b) {', ':has()'],
  ['a.css', '  color: color-mix(in srgb, red, blue);', 'a colour function'],
  ['a.html', '  rotate: 4deg;', 'a transform as a property of its own'],
  ['a.ts', "button.ariaExpanded = 'true';", 'an ARIA property'],
  ['a.ts', 'fetch(url, { signal: AbortSignal.timeout(1) });', 'a newer AbortSignal (use timeoutSignal)'],
])('%s may not have %s', (path, line, name) => {
  expect(tooNew(path, `/* One\ncomment */\n${line}`)).toEqual([`${path}:3: ${name}`]);
});

test.each([
  ['a.css', '/* No :has() here. */ a { transform: rotate(4deg); background: linear-gradient(red, blue); }'],
  ['a.tsx', '// Not structuredClone.\n<p role="status" aria-label={label} inert={closed} />'],
])('%s may have %s', (path, source) => expect(tooNew(path, source)).toEqual([]));

import fc from 'fast-check';
import { app } from '../../../../src/games/match-battle/app';
import { MAX_JSON_LENGTH } from '../../../../src/games/match-battle/boss-json';
import { forAll } from '../../../support/property';
import { runGame } from '../../../support/runtime';

const skill = { name: 's'.repeat(30), wait: 6, attack: Array(5).fill(20), defence: Array(5).fill(20) };
const LARGEST = Array.from({ length: 12 }, (_, index) => ({
  name: String(index).padStart(30, 'b'),
  health: 999,
  skills: Array(8).fill(skill),
}));
const errorsOf = (bosses) =>
  runGame(app, { bosses })
    .eventsOf('fs-error')
    .map(({ message }) => message);

test.each([0, 2, 4, 10, '\t'])('the largest legal list opens when indented by %j', (indent) => {
  const game = runGame(app, { bosses: JSON.stringify(LARGEST, null, indent).replaceAll('\n', '\r\n'), boss: 12 });
  expect([game.state().boss.name, game.eventsOf('fs-error')]).toEqual([LARGEST[11].name, []]);
});

test('curly quotes are read as plain ones', () => {
  const game = runGame(app, { bosses: JSON.stringify(LARGEST).replace(/"(\w+)"/g, '“$1”') });
  expect(game.state().boss.name).toBe(LARGEST[0].name);
});

test.each([
  ['[{', 'line 1, column 3'],
  ['[\r\n  { "name": "Moth", }\r\n]', 'line 2, column 21'],
  ['[{ "name": "Moth }]', 'line 1, column 12'],
  ['[{ "name" "Moth" }]', 'line 1, column 11'],
  ['[{ "health": 03 }]', 'line 1, column 14'],
  ['[[1, 2}]', 'line 1, column 7'],
  ['[], []', 'line 1, column 3'],
  ['[\n  // mine\n]', 'line 2, column 3'],
  ['[\n\u00a0{ “name”: “Moth”\n “health”: 3 }]', 'line 3, column 2'],
  ['[{ "name": "The “Moth”",\n health: 3 }]', 'line 2, column 2'],
])('%j is wrong at %s', (bosses, place) => expect(errorsOf(bosses)).toEqual([expect.stringContaining(place)]));

test('a stray character is found on any line', () => {
  const lines = JSON.stringify(LARGEST.slice(0, 1), null, 2).split('\n');
  forAll(50, fc.nat(lines.length - 1), (at) => {
    const bosses = lines.map((line, index) => (index === at ? `  ? ${line}` : line)).join('\n');
    expect(errorsOf(bosses)).toEqual([expect.stringContaining(`line ${at + 1}, column 3.`)]);
  });
});

test('whatever JSON comes first, the mistake is found after it', () => {
  forAll(100, fc.json(), (json) => {
    const bosses = `[${json.replace(/[^ -~]/g, 'x')},\n]`;
    expect(errorsOf(bosses)).toEqual([expect.stringContaining('line 2, column 1.')]);
  });
});

test('text that is too long or too deep is refused', () => {
  expect([' '.repeat(MAX_JSON_LENGTH + 1), '['.repeat(100_000)].flatMap(errorsOf)).toEqual([
    expect.stringContaining('at most 500000 characters'),
    expect.stringContaining('valid JSON'),
  ]);
});

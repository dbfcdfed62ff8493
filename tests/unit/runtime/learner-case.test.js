import { readFileSync } from 'node:fs';
import { app } from '../../../src/games/four-strength/app';
import { memoryStorage, runGame } from '../../support/runtime';
import { slowHost } from '../../support/slow-host';

const sample = (name) => JSON.parse(readFileSync(`tests/fixtures/${name}.json`, 'utf8'));
const { shared, claimed, moved } = sample('learner-spellings');
const open = (items, learner) => runGame(app, { learner }, { storage: memoryStorage(items) });
const seenBy = (items, learner) => {
  const { match, scores } = open(items, learner).runtime.refresh();
  return [match.moves.join(''), scores.totals.finished];
};
const HERS = ['45', 1];
const NOTHING = ['', undefined];

test.each([
  ['aB3x', 'Ab3X', 'ab3x'],
  ['ab3x', 'aB3x', 'AB3X'],
])('a save that all spellings shared goes to %s if it asks first, and to no other', (first, ...others) => {
  const items = { ...shared };
  expect([first, ...others, first].map((learner) => seenBy(items, learner))).toEqual([HERS, NOTHING, NOTHING, HERS]);
  for (const other of others) open(items, other).play(1);
  expect(seenBy(items, first)).toEqual(HERS);
});

test('saves that were claimed or moved stay with their spelling', () => {
  expect(['aB3x', 'ab3x'].map((learner) => seenBy({ ...claimed }, learner))).toEqual([NOTHING, HERS]);
  expect(['aB3x', 'ab3x'].map((learner) => seenBy({ ...moved }, learner))).toEqual([HERS, NOTHING]);
});

test('a new save in lower case is not taken by another spelling', () => {
  const items = {};
  open(items, 'ana').play(4);
  expect([seenBy(items, 'Ana')[0], seenBy(items, ' ana ')[0]]).toEqual(['', '4']);
});

test('a save that there is no room to move is shown, and stays where it was', () => {
  const storage = { ...memoryStorage({ ...shared }), setItem: () => JSON.parse('refused') };
  const game = runGame(app, { learner: 'aB3x' }, { storage });
  expect([game.state().moves, game.scene.saveNote, storage.items]).toEqual(['45', 'notSaved', shared]);
});

test('it moves within a slow storage too, and is emptied only once its copy has landed', async () => {
  const host = slowHost();
  Object.assign(host.recordsOf(), shared);
  host.fate = (kind) => ({ ms: 100, fails: kind === 'write' });
  const game = runGame(app, { learner: 'aB3x', saveStorage: host.storage() }, { clock: host.clock });
  await host.pass(1000);
  game.play(6);
  await host.pass(5000);
  host.fate = () => ({ ms: 100 });
  for (let step = 0; step < 200; step++) {
    await host.pass(100);
    expect(seenBy({ ...host.recordsOf() }, 'aB3x')[0]).toMatch(/^45/);
  }
  expect(['aB3x', 'Ab3X'].map((learner) => seenBy({ ...host.recordsOf() }, learner))).toEqual([['456', 1], NOTHING]);
});

test("no learner meets a picture's save, and no picture takes a learner's", () => {
  const items = Object.fromEntries(
    Object.entries(shared).map(([key, text]) => [key.replace('ab3x', 'profile cat'), text]),
  );
  const asCat = () => {
    const game = runGame(app, { profiles: true }, { storage: memoryStorage(items) });
    game.send({ type: 'profile', profile: 'cat' });
    return game;
  };
  asCat().play(1);
  expect([seenBy(items, 'Profile cat'), asCat().state().moves]).toEqual([HERS, '1']);
});

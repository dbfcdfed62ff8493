import { app } from '../../../src/games/four-strength/app';
import { memoryStorage, runGame } from '../../support/runtime';
import { slowHost } from '../../support/slow-host';
import { GAMES } from '../../support/visits';

const WIN = [1, 1, 2, 2, 3, 3, 4];
const FAILS = () => ({ ms: 100, fails: true });
const WORKS = () => ({ ms: 100 });

let host;
let storageKey;
let count = 0;

beforeEach(() => {
  host = slowHost();
  // Unsent work is kept for the life of the page, which here is the whole file.
  storageKey = `test-${count++}`;
});

const start = (props, ports) =>
  runGame(app, { storageKey, saveStorage: host.storage(), ...props }, { clock: host.clock, ...ports });
const codes = (game) => game.eventsOf('fs-error').map(({ code }) => code);
const movesIn = (records, learner = '') =>
  JSON.parse(records[`four-strength:["${storageKey}","${learner}"]:match`] ?? '{}').moves?.join('');

async function open(props, ports) {
  const game = start(props, ports);
  await host.pass(1000);
  return game;
}

function savedEarlier(moves, props, records = host.recordsOf()) {
  runGame(app, { storageKey, ...props }, { storage: memoryStorage(records) }).play(...moves);
  return { ...records };
}

describe('until the records have arrived', () => {
  test('no move is taken and nothing is announced, and then the waiting calls run in order', async () => {
    savedEarlier([4, 4]);
    const game = start({ goal: 'finish' });
    game.send({ type: 'press', column: 1 });
    const calls = [() => game.play(5), () => game.state().moves].map((call) => game.runtime.whenOpen(call));
    expect([game.scene.page, game.scene.goal, game.events, host.writes]).toEqual(['opening', undefined, [], []]);
    await host.pass(1000);
    expect([await Promise.all(calls), movesIn(host.recordsOf()), game.scene.page]).toEqual([
      [undefined, '445'],
      '445',
      '',
    ]);
    expect(game.events).toMatchObject([
      { type: 'fs-ready', moves: '44' },
      { type: 'fs-progress' },
      { type: 'fs-change', moves: '44' },
      { type: 'fs-actions' },
      { type: 'fs-move' },
      { type: 'fs-change', moves: '445' },
    ]);
  });

  test.each([
    ['fails', FAILS],
    ['hangs', () => ({ ms: 1e9 })],
  ])('a read that %s is told once, overwrites nothing, and is tried again', async (_, fate) => {
    savedEarlier([4, 4]);
    host.fate = fate;
    const game = start({ opponent: 'computer', computerPlays: 1 });
    await host.pass(60_000);
    expect([game.scene.saveNote, codes(game), host.writes]).toEqual(['notOpened', ['storage-unavailable'], []]);
    host.fate = WORKS;
    await host.pass(60_000);
    expect([game.scene.saveNote, game.state().moves]).toEqual([undefined, '44']);
  });

  test('a call that was meant for one learner is refused when the next has come', async () => {
    const game = start({ learner: 'ana' });
    const call = game.runtime.whenOpen(() => game.play(4));
    game.set({ learner: 'ben' });
    await expect(call).rejects.toMatchObject({ code: 'save-changed' });
    await host.pass(1000);
    expect(host.writes).toEqual([]);
  });

  test('a record that is not text is a failed read, and the error says so', async () => {
    const game = await open({ saveStorage: { ...host.storage(), getItem: async () => ({ format: 1 }) } });
    expect([game.eventsOf('fs-error')[0].message, host.writes]).toEqual([expect.stringContaining('a string'), []]);
  });

  test('a damaged record is set aside as text', async () => {
    const key = `four-strength:["${storageKey}",""]:scores`;
    host.recordsOf()[key] = 'rubbish';
    const game = await open();
    expect([host.recordsOf()[`${key}:unreadable`], codes(game)]).toEqual(['rubbish', ['save-unreadable']]);
  });
});

describe('writes', () => {
  test('that fail are told and retried, and the page asks before it closes meanwhile', async () => {
    let holds = 0;
    const game = await open({}, { keepPageOpen: () => (holds++, () => holds--) });
    host.fate = FAILS;
    game.play(...WIN);
    await host.pass(20_000);
    expect([game.scene.saveNote, codes(game), holds]).toEqual(['notSaved', ['storage-unavailable'], 1]);
    host.fate = WORKS;
    await host.pass(20_000);
    expect([game.scene.saveNote, movesIn(host.recordsOf()), holds]).toEqual([undefined, WIN.join(''), 0]);
  });

  test('that land after a newer one are put right', async () => {
    const game = await open();
    host.fate = () => ({ ms: 50_000 });
    game.play(4, 5);
    host.fate = WORKS;
    await host.pass(9000);
    expect([game.scene.saveNote, host.writes.length]).toEqual(['notSaved', 1]);
    await host.pass(60_000);
    expect(movesIn(host.recordsOf())).toBe('45');
  });

  test("that give a server's refusal have failed", async () => {
    const game = await open({ saveStorage: { getItem() {}, setItem: async () => new Response('', { status: 503 }) } });
    game.play(4);
    await host.pass(0);
    expect([game.scene.saveNote, game.eventsOf('fs-error')[0].message]).toEqual([
      'notSaved',
      expect.stringContaining('503'),
    ]);
  });

  test('that take time erase no move, where reads come at once from the records as they first were', async () => {
    const first = savedEarlier([4]);
    const inline = () => ({ ...host.storage(), getItem: (key) => first[key] });
    const game = start({ saveStorage: inline() });
    game.play(5, 6);
    game.set({ saveStorage: inline() });
    await host.pass(10_000);
    expect([game.state().moves, movesIn(host.recordsOf())]).toEqual(['456', '456']);
  });

  test('reach an element that takes the place of theirs', async () => {
    const game = await open();
    game.play(4, 5, 6);
    game.runtime.attend(false, false);
    expect((await open()).state().moves).toBe('456');
  });
});

describe('a synchronous storage', () => {
  test('may give undefined for no record', () => {
    const map = new Map();
    const game = start({ saveStorage: { getItem: (key) => map.get(key), setItem: (key, text) => map.set(key, text) } });
    game.play(4);
    expect([movesIn(Object.fromEntries(map)), codes(game)]).toEqual(['4', []]);
  });

  test('is not written while it cannot be read', () => {
    const before = savedEarlier([4, 4]);
    const storage = memoryStorage({ ...before });
    const game = start({ saveStorage: { ...storage, getItem: () => JSON.parse('broken') } });
    game.play(1);
    expect([storage.items, game.scene.saveNote]).toEqual([before, 'notSaved']);
  });

  test('that is replaced by one with other records shows those at once, and gets none of the old', () => {
    const game = start({ saveStorage: memoryStorage() });
    game.play(4);
    game.set({ saveStorage: memoryStorage(savedEarlier([1, 2], {}, {})) });
    expect(game.state().moves).toBe('12');
    const empty = memoryStorage();
    game.set({ saveStorage: empty });
    expect([game.state().moves, empty.items]).toEqual(['', {}]);
  });
});

describe.each(['at once', 'later'])('a new object at each render, which answers %s,', (when) => {
  const inline = () => (when === 'later' ? host.storage() : memoryStorage(host.recordsOf()));

  test.each(GAMES)('closes no page of $app.tag', async ({ app }) => {
    const game = runGame(app, { storageKey, saveStorage: inline() }, { clock: host.clock });
    await host.pass(1000);
    game.send({ type: 'open', page: 'help' });
    for (let render = 0; render < 100; render++) {
      game.set({ saveStorage: inline() });
      await host.pass(100);
      expect(game.scene.page).toBe('help');
    }
    expect(host.reads).toBeLessThanOrEqual(4 * 4);
  });

  test('drops no hint', async () => {
    const game = await open({ activity: 'puzzles', puzzles: 'block', saveStorage: inline() });
    const before = game.scene.note;
    game.press('hint');
    await host.pass(1000);
    const { note } = game.scene;
    game.set({ saveStorage: inline() });
    await host.pass(10_000);
    expect([game.scene.note, note === before]).toEqual([note, false]);
  });

  test('keeps two elements in step', async () => {
    const saveStorage = inline();
    const games = [await open({ saveStorage }), await open({ saveStorage })];
    const next = inline();
    for (const game of games) game.set({ saveStorage: next });
    await host.pass(1000);
    games[0].play(4);
    expect(games[1].eventsOf('fs-move')).toEqual([]);
    expect(games[1].scene.status).toBe(games[0].scene.status);
  });
});

test('a new object takes over from one that has stopped working', async () => {
  const game = await open({ saveStorage: { ...host.storage(), setItem: () => Promise.reject(new Error('401')) } });
  game.play(4);
  game.set({ saveStorage: host.storage() });
  await host.pass(5000);
  expect([movesIn(host.recordsOf()), game.scene.saveNote]).toEqual(['4', undefined]);
});

test('a slow storage that is replaced by another shows its records, and each keeps its own', async () => {
  const theirs = savedEarlier([1, 2], {}, host.recordsOf('other'));
  const game = await open();
  game.play(4, 5);
  game.set({ saveStorage: host.storage(() => 'other') });
  await host.pass(2000);
  expect([game.state().moves, movesIn(host.recordsOf()), host.recordsOf('other')]).toEqual(['12', '45', theirs]);
});

test('a page that is shown again finds what another device has played', async () => {
  const game = await open();
  game.runtime.attend(true, false);
  savedEarlier([1, 2]);
  game.runtime.attend(true, true);
  await host.pass(1000);
  expect(game.state().moves).toBe('12');
});

describe('at a change of learner', () => {
  test("queued writes wait for her return, if the host's functions now serve the next pupil", async () => {
    host.pupil = 'ana';
    const game = await open({ learner: 'ana' });
    game.play(4, 5);
    game.set({ learner: (host.pupil = 'ben') });
    await host.pass(60_000);
    expect([host.recordsOf('ben'), codes(game), game.scene.saveNote]).toEqual([{}, ['save-left-behind'], undefined]);
    game.set({ learner: (host.pupil = 'ana') });
    await host.pass(2000);
    expect([game.state().moves, movesIn(host.recordsOf('ana'), 'ana')]).toEqual(['45', '45']);
  });

  test('queued writes go on, if the functions still reach her records', async () => {
    const game = await open({ learner: 'ana', saveStorage: host.storage(() => 'ana') });
    game.play(4, 5);
    game.set({ learner: 'ben', saveStorage: host.storage(() => 'ben') });
    await host.pass(2000);
    expect([movesIn(host.recordsOf('ana'), 'ana'), host.recordsOf('ben'), codes(game)]).toEqual(['45', {}, []]);
  });

  test("a synchronous storage that now serves the next pupil gets nothing of the last one's", async () => {
    const saveStorage = {
      getItem: (key) => host.recordsOf()[key],
      setItem: (key, text) => (host.recordsOf()[key] = text),
    };
    const game = start({
      learner: (host.pupil = 'ana'),
      position: '17273',
      opponent: 'computer',
      computerPlays: 1,
      saveStorage,
    });
    game.play(4);
    game.set({ learner: (host.pupil = 'ben') });
    await host.pass(1000);
    expect(host.recordsOf('ben')).toEqual({});
    game.set({ learner: (host.pupil = 'ana') });
    await host.pass(1000);
    expect(game.runtime.refresh().rows.block).toEqual([1, 1, 0, 0]);
  });
});

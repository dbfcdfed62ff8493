import { app } from '../../../src/games/four-strength/app';
import { memoryStorage, runGame } from '../../support/runtime';

const WIN = [1, 1, 2, 2, 3, 3, 4];

test('a press reads each record once, is saved before it is shown, and makes one scene', () => {
  const storage = memoryStorage();
  const savedWhenShown = [];
  const game = runGame(app, {}, { storage, show: () => savedWhenShown.push(Object.values(storage.items).join()) });
  storage.reads = savedWhenShown.length = 0;
  game.send({ type: 'press', column: 4 });
  expect([storage.reads, savedWhenShown]).toEqual([4, [expect.stringContaining('"moves":[4]')]]);
});

test('a fleeting intent reads no storage, and asking for the state draws nothing', () => {
  const game = runGame(app);
  const { scenes } = game;
  game.state();
  game.storage.reads = 0;
  game.send({ type: 'type-code', text: 'F', fleeting: true });
  expect([game.storage.reads, game.scenes - scenes]).toEqual([0, 1]);
});

test('a listener that calls back finds the move whole, and hears every event in order', () => {
  const game = runGame(app);
  const seen = [];
  game.listener = (type) => {
    if (type !== 'fs-move' || game.state().status !== 'won') return;
    game.runtime.call({ type: 'new-game' });
    seen.push(game.state().moves);
  };
  game.play(...WIN);
  expect([seen, game.events.filter(({ type }) => !/change|actions/.test(type)).slice(-3)]).toMatchObject([
    [''],
    [{ type: 'fs-move' }, { type: 'fs-game-end', winner: 1 }, { type: 'fs-progress', done: 1 }],
  ]);
});

test("a host's storage that calls back cannot get into the middle of a move", () => {
  const storage = memoryStorage();
  const { setItem } = storage;
  const game = runGame(app, { saveStorage: storage });
  storage.setItem = (key, value) => {
    storage.setItem = setItem;
    game.play(5);
    setItem(key, value);
  };
  game.play(4);
  expect(game.eventsOf('fs-move').map(({ moves }) => moves)).toEqual(['4', '45']);
});

test('a refusal changes nothing', () => {
  const game = runGame(app, { position: '444444' });
  const before = [game.state(), game.events.length, { ...game.storage.items }];
  expect([game.play(4).refused, game.runtime.call({ type: 'load-code', code: 'x' }).refused]).toEqual([
    'column-full',
    'code-invalid',
  ]);
  expect([game.state(), game.events.length, game.storage.items]).toEqual(before);
});

test('a reply that another tab has overtaken is dropped', () => {
  const items = {};
  const [here, there] = [0, 1].map(() => runGame(app, { opponent: 'computer' }, { storage: memoryStorage(items) }));
  here.play(4);
  there.runtime.call({ type: 'new-game' });
  here.clock.pass(10_000);
  expect([here.state().moves, here.eventsOf('fs-move').length]).toEqual(['', 1]);
});

test('an element out of the page runs no timer, and goes on when it is back', () => {
  const game = runGame(app, { opponent: 'computer' });
  game.play(4);
  game.runtime.attend(false, false);
  expect(game.clock.timers.size).toBe(0);
  game.runtime.attend(true, true);
  game.clock.pass(600);
  expect(game.state().moves).toHaveLength(2);
});

test("a move's evidence goes to the learner who made it, however soon she leaves", () => {
  const game = runGame(app, { learner: 'a', position: '17273', opponent: 'computer', computerPlays: 1 });
  game.play(4);
  game.set({ learner: 'b' });
  expect(game.runtime.refresh().rows).toEqual({});
  game.set({ learner: 'a' });
  expect(game.runtime.refresh().rows.block).toEqual([1, 1, 0, 0]);
});

test('choosing a picture leads on to the class that a link or a reload opened', () => {
  const game = runGame(app, { profiles: true }, { resumesLounge: () => true });
  expect(game.scene.page).toBe('who');
  game.send({ type: 'profile', profile: 'cat' });
  expect(game.scene.page).toBe('lounge');
});

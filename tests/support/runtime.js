import { Runtime } from '../../src/runtime/runtime';
import { search } from './engine.js';

/** Storage in memory that counts its reads. */
export function memoryStorage(items = {}) {
  const storage = {
    items,
    reads: 0,
    getItem: (key) => (storage.reads++, items[key] ?? null),
    setItem: (key, value) => void (items[key] = value),
  };
  return storage;
}

/** A clock that moves only when told to. */
export function manualClock() {
  const timers = new Set();
  const clock = {
    now: 0,
    timers,
    after(ms, then) {
      const timer = { at: clock.now + ms, then };
      timers.add(timer);
      return () => timers.delete(timer);
    },
    pass(ms) {
      const end = clock.now + ms;
      for (let due; (due = [...timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at)[0]);) {
        timers.delete(due);
        clock.now = due.at;
        due.then();
      }
      clock.now = end;
    },
  };
  return clock;
}

let ids = 0;

/** A game on the real runtime, with no browser. `scene` is what a view would be given. */
export function runGame(app, props = {}, { storage = memoryStorage(), clock = manualClock(), ...ports } = {}) {
  const game = { storage, clock, events: [], scenes: 0, warnings: [], spoken: [], listener: () => {} };
  const runtime = new Runtime(app, {
    storage,
    searcher: { now: search, ask: (name, args, answer) => clock.after(1, () => answer(search(name, ...args))) },
    now: () => clock.now,
    date: () => clock.now,
    newId: () => (ids++).toString(36),
    after: clock.after,
    beatMs: () => 100,
    keepPageOpen: () => () => {},
    resumesLounge: () => false,
    show: (scene) => Object.assign(game, { scene, scenes: game.scenes + 1 }),
    emit: (type, detail) => (game.events.push({ type, ...detail }), game.listener(type)),
    playTune: () => {},
    speak: (text) => text && game.spoken.push(text),
    warn: (message) => game.warnings.push(message),
    ...ports,
  });
  runtime.attend(true, true);
  runtime.configure(props, 'en');
  runtime.announce();
  return Object.assign(game, {
    runtime,
    send: runtime.send,
    state: () => runtime.state(),
    play: (...moves) => moves.map((move) => runtime.call({ type: 'play', move })).find(Boolean),
    press: (name) => runtime.send(game.scene.actions.find((action) => action.name === name).intent),
    set: (changes) => runtime.configure(Object.assign(props, changes), 'en'),
    eventsOf: (type) => game.events.filter((event) => event.type === type),
  });
}

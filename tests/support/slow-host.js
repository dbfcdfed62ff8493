import { manualClock } from './runtime.js';

const promisesSettled = () => new Promise(setImmediate);

/**
 * A host's server with a place for each pupil, on a clock of its own. `fate()` decides each call: how long it takes,
 * whether it `fails`, and whether a write that fails `lands` all the same.
 */
export function slowHost() {
  const clock = manualClock();
  const host = {
    clock,
    places: {},
    pupil: '',
    reads: 0,
    writes: [],
    fate: () => ({ ms: 100 }),
    recordsOf: (pupil = host.pupil) => (host.places[pupil] ??= {}),
    /** A new object each time. By default it serves whoever is signed in when it is called. */
    storage: (placeOf = () => host.pupil) => ({
      getItem(key) {
        const records = host.recordsOf(placeOf(key));
        host.reads++;
        return answer('read', () => records[key]);
      },
      setItem(key, value) {
        const place = placeOf(key);
        host.writes.push({ place, key, value });
        return answer('write', () => void (host.recordsOf(place)[key] = value));
      },
    }),
    async pass(ms) {
      const end = clock.now + ms;
      await promisesSettled();
      for (let next; (next = Math.min(...[...clock.timers].map(({ at }) => at))) <= end;) {
        clock.pass(next - clock.now);
        await promisesSettled();
      }
      clock.now = end;
    },
  };
  function answer(kind, act) {
    const { ms, fails, lands } = host.fate(kind);
    return new Promise((resolve, reject) =>
      clock.after(ms, () => {
        const result = !fails || lands ? act() : undefined;
        return fails ? reject(new Error('503')) : resolve(result);
      }),
    );
  }
  return host;
}

// Random lessons on a host's server that is slow, fails, hangs and loses its answers, while two pupils take turns.
import fc from 'fast-check';
import { memoryStorage, runGame } from '../../support/runtime';
import { slowHost } from '../../support/slow-host';
import { GAMES, nth, onOffer } from '../../support/visits';

const PUPILS = ['Ana', 'ben'];
const ownerOf = (key) => PUPILS.find((pupil) => key.toLowerCase().includes(`"${pupil.toLowerCase()}"`));

/** The ways in which a host finds the pupil's place. */
const STYLES = {
  'by the key': (host) => host.storage(ownerOf),
  'by who is signed in': (host) => host.storage(),
  'by who was signed in at the render': (host, pupil) => host.storage(() => pupil),
};

const fates = fc.array(
  fc.oneof(
    { weight: 20, arbitrary: fc.record({ ms: fc.nat(900) }) },
    { weight: 3, arbitrary: fc.record({ ms: fc.nat(900), fails: fc.constant(true), lands: fc.boolean() }) },
    { weight: 1, arbitrary: fc.record({ ms: fc.constantFrom(9000, 45_000), fails: fc.boolean() }) },
  ),
  { minLength: 30, maxLength: 90 },
);
const steps = fc.array(fc.record({ kind: fc.nat(19), pick: fc.nat(999), n: fc.nat(999) }), {
  minLength: 60,
  maxLength: 140,
});

const workIn = ({ match, scores, rows, choices }) => ({ moves: match.moves, totals: scores.totals, rows, choices });

let lessons = 0;

test.each(GAMES)(
  '$app.tag loses nothing, and sends no work to another pupil',
  async (definition) => {
    const { app } = definition;
    let written = 0;
    const lesson = async (options, style, fates, steps) => {
      const host = slowHost();
      let calls = 0;
      host.fate = () => nth(fates, calls++);
      const props = { ...options, storageKey: `lesson-${lessons++}` };
      const rendered = (pupil) => ({ learner: (host.pupil = pupil), saveStorage: STYLES[style](host, pupil) });
      const mount = (pupil) => runGame(app, { ...props, ...rendered(pupil) }, { clock: host.clock });
      let game = mount(PUPILS[0]);
      const isOpen = () => game.scene.page !== 'opening';
      /** Each pupil's work as she last saw it, until she has seen it again. */
      const lastSeen = {};
      const leave = () => {
        game.runtime.attend(true, false);
        if (isOpen()) lastSeen[host.pupil] = workIn(game.runtime.refresh());
      };
      const change = (pupil) => {
        leave();
        game.set(rendered(pupil));
        game.runtime.attend(true, true);
      };
      const pass = async (ms) => {
        // In short steps while it is opening, so that the work is seen before the computer moves on.
        for (; ms > 0 && !isOpen(); ms -= 100) await host.pass(100);
        if (isOpen() && lastSeen[host.pupil]) {
          const { moves } = lastSeen[host.pupil];
          expect(game.runtime.refresh().match.moves.slice(0, moves.length)).toEqual(moves);
          expect(game.runtime.refresh().scores.totals).toEqual(expect.objectContaining(lastSeen[host.pupil].totals));
          delete lastSeen[host.pupil];
        }
        await host.pass(Math.max(ms, 0));
      };

      for (const { kind, pick, n } of steps) {
        if (kind === 0) change(PUPILS.find((pupil) => pupil !== host.pupil));
        else if (kind === 1 && pick < 300) {
          leave();
          game.runtime.attend(false, false);
          game = mount(host.pupil);
        } else if (kind < 4) game.set(rendered(host.pupil));
        else if (kind < 10) await pass(6 * n);
        else if (isOpen()) game.send(nth(onOffer(definition, game.scene, n), pick));
        else game.send({ type: 'new-game' });
        if (game.scene.saveNote) expect(game.eventsOf('fs-error')).not.toEqual([]);
      }

      host.fate = () => ({ ms: 10 });
      for (const pupil of PUPILS) {
        if (pupil !== host.pupil) change(pupil);
        await pass(100_000);
        game.runtime.attend(true, false);
        await host.pass(1000);
        const storage = memoryStorage({ ...host.recordsOf() });
        const elsewhere = runGame(app, { ...props, learner: pupil }, { storage });
        expect([workIn(elsewhere.runtime.refresh()), game.scene.saveNote, isOpen()]).toEqual([
          workIn(game.runtime.refresh()),
          undefined,
          true,
        ]);
      }
      expect(host.writes.filter(({ place, key }) => place !== ownerOf(key))).toEqual([]);
      written += host.writes.length;
    };
    const cases = [fc.constantFrom(...definition.props), fc.constantFrom(...Object.keys(STYLES)), fates, steps];
    await fc.assert(fc.asyncProperty(...cases, lesson), {
      seed: 2026,
      numRuns: 25,
      endOnFailure: true,
    });
    expect(written).toBeGreaterThan(50);
  },
  120_000,
);

// Random visits to each game: whatever is on screen is pressed, time passes, and the page is hidden or reloaded.
import fc from 'fast-check';
import { forAll } from '../../support/property';
import { memoryStorage, runGame } from '../../support/runtime';
import { GAMES, nth, onOffer } from '../../support/visits';

function deepFreeze(value) {
  if (value && typeof value === 'object' && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

/** The app, with every snapshot frozen, so that an `update` or a `scene` that changes its input throws. */
function strict(app) {
  const frozen = (run) => (snapshot, message) => {
    deepFreeze([snapshot.match, snapshot.ui, snapshot.frame, snapshot.rows, snapshot.scores, snapshot.choices]);
    return run(snapshot, message);
  };
  return { ...app, update: frozen(app.update), scene: frozen(app.scene) };
}

const visits = fc.array(fc.record({ kind: fc.nat(11), pick: fc.nat(999), n: fc.nat(999) }), {
  minLength: 40,
  maxLength: 120,
});

test.each(GAMES)(
  'any visit to $app.tag shows whole scenes, saves what it shows, and counts each game once',
  (definition) => {
    const app = strict(definition.app);
    forAll(30, fc.constantFrom(...definition.props), visits, (props, visit) => {
      const items = {};
      const open = () => runGame(app, { ...props }, { storage: memoryStorage(items) });
      let game = open();
      let ends = 0;
      const leave = () => {
        game.runtime.attend(false, false);
        ends += game.eventsOf('fs-game-end').length;
        return game.runtime.refresh();
      };

      for (const { kind, pick, n } of visit) {
        if (kind === 0 && pick < 300) {
          const { match, rows } = leave();
          game = open();
          const found = game.runtime.refresh();
          expect([found.match.moves, found.rows]).toEqual([match.moves, rows]);
        } else if (kind < 3) game.clock.pass(3 * n);
        else game.send(nth(onOffer(definition, game.scene, n), pick));

        const { status, note = '', actions, speech } = game.scene;
        expect([status, note, speech.text, ...actions.map(({ label }) => label)].join('|')).toMatch(
          /^(?!.*(undefined|NaN|[{}]))[^|]/,
        );
        expect(new Set(actions.map(({ name }) => name)).size).toBe(actions.length);
      }
      const { finished = 0, canceled = 0 } = leave().scores.totals;
      expect([finished + canceled, game.warnings]).toEqual([ends, []]);
    });
  },
);

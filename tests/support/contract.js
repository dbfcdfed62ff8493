import fc from 'fast-check';
import { matchCodec, replay } from '../../src/core/match';
import { parseRecord, printRecord } from '../../src/core/saved-record';
import { forAll, picks } from './property';

function deepFreeze(value) {
  if (value && typeof value === 'object' && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

/** What must hold for every game. `legalMoves(state)` lists its moves, and `longest` bounds a game. */
export function describeContract(game, { setups, legalMoves, longest }) {
  const playOut = (setup, picked) => {
    let state = deepFreeze(game.start(deepFreeze(setup)));
    const moves = [];
    for (const pick of picked) {
      if (game.outcome(state, setup)) break;
      const options = legalMoves(state);
      moves.push(options[pick % options.length]);
      state = deepFreeze(game.play(state, moves.at(-1)).state);
    }
    return { id: 'abc', setup, moves, state };
  };
  const codec = matchCodec(game);

  describe('the game contract', () => {
    test('a game is deterministic, is JSON, changes no earlier state, and replays from its save', () => {
      forAll(100, setups, picks(0, longest), (setup, picked) => {
        const match = playOut(setup, picked);
        expect(replay(game, 'abc', setup, match.moves)).toEqual(match);
        expect(JSON.parse(JSON.stringify(match.state))).toEqual(match.state);
        expect(parseRecord(codec, printRecord(codec, match))).toEqual({ value: match });
      });
    });

    test('every game ends, and then refuses each move', () => {
      forAll(100, setups, picks(longest, longest), (setup, picked) => {
        const { state, moves } = playOut(setup, picked);
        expect(game.outcome(state, setup)).toBeDefined();
        expect(game.play(state, moves.at(-1))).toEqual({ refused: 'game-over' });
      });
    });

    test('a damaged save is refused, or is a legal game that saves and loads again', () => {
      const junk = fc.oneof(fc.jsonValue(), fc.integer({ min: -2, max: 50 }));
      forAll(600, setups, picks(0, 20), fc.nat(), junk, fc.boolean(), (setup, picked, where, value, inText) => {
        const text = printRecord(codec, playOut(setup, picked));
        let seen = 0;
        const cut = where % text.length;
        const damaged = inText
          ? text.slice(0, cut) + JSON.stringify(value).slice(0, 2) + text.slice(cut + 1)
          : JSON.stringify(JSON.parse(text), (_, old) => (seen++ === where % 16 ? value : old));
        const parsed = parseRecord(codec, damaged);
        if (typeof parsed === 'string') expect(['save-newer', 'save-unreadable']).toContain(parsed);
        else expect(parseRecord(codec, printRecord(codec, parsed.value))).toEqual(parsed);
      });
    });
  });
}

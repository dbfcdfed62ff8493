import fc from 'fast-check';
import { randomFrom, seedFrom } from '../../../../src/core/random';
import { CARDS } from '../../../../src/games/kick-shot/model/cards';
import { computerMove } from '../../../../src/games/kick-shot/model/computer';
import { kickShot } from '../../../../src/games/kick-shot/model/game';
import { legalMoves, MOVES, viewOf } from '../../../../src/games/kick-shot/model/legal-moves';
import { describeContract } from '../../../support/contract';
import { playMatch, randomCards, summary } from '../../../support/kick-shot';
import { forAll } from '../../../support/property';

const model = { kickShot, viewOf, legalMoves, MOVES };

describeContract(kickShot, {
  setups: fc.record({
    mode: fc.constantFrom('junior', 'warm-up'),
    halfTurns: fc.integer({ min: 1, max: 30 }),
    seed: fc.nat(),
  }),
  legalMoves: (state) => legalMoves(viewOf(state)).map((move) => MOVES.indexOf(move)),
  longest: 124,
});

/** Plays a move from a set-up position, trying seeds until the dice are the ones asked for. */
function play(mode, { hand = CARDS, freeKicks = [0, 0], ...position }, move, dice) {
  const start = kickShot.start({ mode, halfTurns: 30, seed: 1 });
  const cards = start.cards.map((side, index) => ({ ...side, hand, freeKicks: freeKicks[index] }));
  for (let seed = 0; ; seed++) {
    const result = kickShot.play({ ...start, phase: 'play', cards, ...position, seed }, MOVES.indexOf(move));
    if (result.refused) return result;
    const kicks = result.state.cards.map((side) => side.freeKicks);
    if (!dice || result.state.dice.join() === dice.join()) return { ...result.state, kicks };
  }
}

const SHOT = { ball: 11, player: 2, phase: 'shot' };
const LEFT = { ...SHOT, phase: 'shot-left' };
const CONCEDED = { goals: [1, 0], ball: 0, phase: 'kick-off', player: 2, attacker: 2 };

test.each([
  ['the ball moves by the high die, and turns alternate', {}, [2, 5], { ball: 5, attacker: 1, player: 2 }],
  ['Player 2 attacks the other way', { player: 2, attacker: 2 }, [4, 1], { ball: -4, player: 1 }],
  ['doubles lose the ball without moving it', { ball: 3 }, [4, 4], { ball: 3, attacker: 2, player: 2 }],
  ['doubles intercept', { ball: 3, player: 2 }, [1, 1], { ball: 3, attacker: 2, player: 1 }],
  ['other rolls do not', { ball: 3, player: 2 }, [6, 5], { ball: 3, attacker: 1 }],
  ['a move stops at the goal line, and is a shot', { ball: 9 }, [6, 1], SHOT],
  ['a shot not blocked is a goal, and the side that conceded kicks off', SHOT, [3, 4], CONCEDED],
  [
    "a block counts the total from the blocker's line",
    SHOT,
    [4, 4],
    { ball: 3, attacker: 2, player: 1, goals: [0, 0] },
  ],
  [
    'Player 2 kicks off the second half',
    { turns: 29, ball: 2 },
    [1, 2],
    { half: 2, turns: 0, ball: 0, player: 2, attacker: 2 },
  ],
  ['a shot on the last turn is played out', { half: 2, turns: 29, ball: 10 }, [1, 2], { over: false, phase: 'shot' }],
  ['and then the match ends', { ...SHOT, half: 2, turns: 30 }, [1, 2], { over: true, goals: [1, 0] }],
  ['a draw stands', { half: 2, turns: 29 }, [1, 2], { over: true, goals: [0, 0] }],
])('Junior: %s', (_, position, dice, expected) =>
  expect(play('junior', position, 'roll', dice)).toMatchObject(expected),
);

test.each([
  ['the kick-off cannot lose the ball', { phase: 'kick-off' }, 'roll', [1, 1], { ball: 1, attacker: 1, phase: 'play' }],
  ['a Pass moves by the high die', {}, 'pass', [3, 3], { ball: 3, attacker: 1 }],
  ['a Pass with a 1 moves, then turns over', {}, 'pass', [1, 5], { ball: 5, attacker: 2 }],
  ['even at the goal line', { ball: 9 }, 'pass', [1, 5], { ball: 11, attacker: 2, goals: [0, 0] }],
  ['a goal by Pass cannot be blocked', { ball: 9 }, 'pass', [2, 2], { ...CONCEDED, kicks: [0, 0] }],
  [
    'a Shot from 12 lines can reach, and earns a Free Kick',
    { ball: -1 },
    'shot-left',
    [6, 6],
    { ...LEFT, kicks: [1, 0] },
  ],
  ['unless all five are held', { ball: 9, freeKicks: [2, 3] }, 'shot-left', [1, 1], { ...LEFT, kicks: [2, 3] }],
  ['a short Shot moves, then turns over', {}, 'shot-right', [4, 6], { ball: 10, attacker: 2, kicks: [0, 0] }],
  [
    'a Block clears by the total',
    { ...LEFT, freeKicks: [1, 0] },
    'block-left',
    [2, 5],
    { ball: 4, attacker: 2, kicks: [1, 0] },
  ],
  ['and then turns over on a 1', LEFT, 'block-left', [1, 5], { ball: 5, attacker: 1, player: 1, goals: [0, 0] }],
  ['skipping a shot concedes', LEFT, 'skip', undefined, CONCEDED],
  ['an Intercept wins the ball', { player: 2, ball: 4 }, 'intercept', [2, 6], { ball: 4, attacker: 2 }],
  [
    'a failed Intercept is spent',
    { player: 2 },
    'intercept',
    [1, 6],
    { attacker: 1, cards: [{}, { discards: ['intercept'] }] },
  ],
  [
    'a Free Kick passes, and goes back',
    { freeKicks: [1, 0] },
    'free-kick',
    [2, 4],
    { ball: 4, kicks: [0, 0], cards: [{ hand: CARDS }, {}] },
  ],
  ['a Free Kick intercepts', { player: 2, freeKicks: [0, 2] }, 'free-kick', [2, 4], { attacker: 2, kicks: [0, 1] }],
  ['skipping is allowed with a usable card', { ball: 2 }, 'skip', undefined, { ball: 2, player: 2, turns: 1 }],
  [
    'a trade keeps the turn, also facing a shot',
    { ...LEFT, hand: ['pass'] },
    'trade-pass',
    undefined,
    { ...LEFT, traded: true, turns: 0 },
  ],
  [
    'a traded card can be used at once',
    { ...LEFT, traded: true },
    'block-left',
    [2, 2],
    { traded: false, attacker: 2 },
  ],
])('Warm-Up: %s', (_, position, move, dice, expected) =>
  expect(play('warm-up', position, move, dice)).toMatchObject(expected),
);

test.each([
  ['too-far', { ball: -2 }, 'shot-left'],
  ['wrong-side', LEFT, 'block-right'],
  ['needs-block', { ...LEFT, freeKicks: [0, 1] }, 'free-kick'],
  ['no-shot', { player: 2 }, 'block-left'],
  ['needs-ball', { player: 2 }, 'pass'],
  ['needs-no-ball', {}, 'intercept'],
  ['not-in-hand', {}, 'free-kick'],
  ['has-usable-card', {}, 'trade-intercept'],
  ['already-traded', { hand: ['intercept'], traded: true }, 'trade-intercept'],
  ['must-roll', { phase: 'kick-off' }, 'pass'],
  ['must-choose', {}, 'roll'],
  ['invalid-move', {}, 'dance'],
])('Warm-Up refuses with %s', (refused, position, move) =>
  expect(play('warm-up', position, move)).toEqual({ refused }),
);

test('cards are conserved, also past the end of a deck, and each half starts with four and two', () => {
  forAll(40, fc.nat(), (seed) => {
    const player = randomCards(randomFrom(seed));
    playMatch(model, { mode: 'warm-up', seed, halfTurns: 100 }, [player, player], ({ cards, turns, traded }) => {
      for (const { hand, deck, discards } of cards) {
        const all = [...hand, ...deck, ...discards];
        expect(`${hand.length} ${CARDS.map((card) => all.filter((other) => other === card).length)}`).toBe(
          '6 17,5,5,5,5,5',
        );
        if (turns === 0 && !traded) expect(hand.filter((card) => /pass|shot/.test(card))).toHaveLength(4);
      }
      expect(cards[0].freeKicks + cards[1].freeKicks).toBeLessThanOrEqual(5);
    });
  });
});

test('two players who always skip still finish', () => {
  const skip = (_, legal) => legal.at(-1);
  expect(playMatch(model, { mode: 'warm-up', seed: 1 }, [skip, skip])).toMatchObject({ over: true, goals: [0, 0] });
});

test('the computer sees no other hand and no seed, and beats random card play', () => {
  expect(
    Object.keys(viewOf(kickShot.start({ mode: 'warm-up', seed: 1 })))
      .sort()
      .join(),
  ).toBe('attacker,ball,freeKicks,hand,mode,over,phase,player,traded');
  const players = [randomCards(randomFrom(1)), computerMove];
  const { first, second } = summary(
    Array.from({ length: 400 }, (_, seed) => playMatch(model, { mode: 'warm-up', seed: seedFrom(`${seed}`) }, players)),
  );
  expect(second).toBeGreaterThan(first + 10);
});

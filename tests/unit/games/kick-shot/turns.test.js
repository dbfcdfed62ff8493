import { app } from '../../../../src/games/kick-shot/app';
import { runGame } from '../../../support/runtime';

const SEEDS = Array.from({ length: 12 }, (_, index) => index + 1);

/** All that is on screen around the pitch. */
function surroundings({ status, player, offer, actions, mood, pitch, lineup, cheers }) {
  const buttons = actions.map(({ name }) => name);
  return { status, player, offer, buttons, mood, goals: pitch.goals, cheering: lineup.cheering, cheers };
}

function keeperOf({ scene }, side) {
  return scene.lineup.figures.find(({ player, role }) => player === side && role === 'keeper');
}

/** Player 1 has shot, and Player 2 is about to roll. */
function facingShot(seed) {
  const game = runGame(app, { seed });
  while (game.state().turn && (game.state().phase !== 'shot' || game.state().turn !== 2)) game.play('roll');
  game.clock.pass(5000);
  return game.state().turn ? game : undefined;
}

test.each([
  ['junior', 'roll'],
  ['warm-up', 'myCards'],
])('in %s, every roll looks the same while the dice tumble, whatever comes of it', (mode, offer) => {
  const endings = new Set();
  for (const seed of SEEDS) {
    const game = runGame(app, { mode, seed, halfTurns: 5 });
    for (let before; (before = game.state()).turn; game.clock.pass(5000)) {
      game.play(before.legalMoves[0]);
      if (!game.scene.rolled) continue;
      endings.add(game.state().status);
      expect(surroundings(game.scene)).toEqual({
        status: `Player ${before.turn} is playing`,
        player: before.turn,
        offer,
        buttons: ['cancel'],
        goals: before.goals,
        cheers: 0,
      });
    }
    expect(surroundings(game.scene)).toMatchObject({
      status: expect.stringMatching(/wins!|tie!/),
      offer: undefined,
      buttons: ['new-game'],
      cheering: game.state().winner ?? undefined,
    });
  }
  expect([...endings].sort()).toEqual(['playing', 'tie', 'won']);
});

test('the goalkeeper gets ready for a shot, and dives only once the dice have landed', () => {
  const dives = new Set();
  for (const game of SEEDS.map(facingShot).filter(Boolean)) {
    expect([keeperOf(game, 1).pose, keeperOf(game, 2).pose]).toEqual(['stand', 'ready']);
    game.play('roll');
    expect(keeperOf(game, 2).dive).toBeUndefined();
    game.clock.pass(250);
    const [first, second] = game.scene.dice;
    const { dive } = keeperOf(game, 2);
    dives.add(dive);
    expect([dive, game.scene.lineup.ball > 11]).toEqual(first === second ? ['save', false] : ['miss', true]);
  }
  expect([...dives].sort()).toEqual(['miss', 'save']);
});

test('a button that offers cards before a goal shows the goal, and does not kick off unasked', () => {
  const game = runGame(app, { mode: 'warm-up', seed: 1 });
  game.play('roll', 'skip', 'pass');
  game.send({ type: 'turn' });
  expect([game.eventsOf('fs-move').length, game.scene.page, game.scene.pitch.goals, game.scene.offer]).toEqual([
    3,
    '',
    [1, 0],
    'roll',
  ]);
});

test('Cancel game, pressed while the last roll is shown, shows the result', () => {
  const game = runGame(app, { seed: 1, halfTurns: 1 });
  game.play('roll', 'roll');
  game.press('cancel');
  expect([game.scene.status, game.scene.page, game.state().status]).toEqual(['It is a tie!', '', 'tie']);
});

test('a player with no choice left is told why, and the turn passes by itself', () => {
  const reasons = new Set();
  for (const seed of SEEDS.slice(0, 4)) {
    const game = runGame(app, { mode: 'warm-up', seed });
    while (game.state().turn) {
      const { legalMoves } = game.state();
      const moves = game.eventsOf('fs-move').length;
      if (legalMoves.join() === 'skip') {
        while (game.scene.suspense) game.clock.pass(50);
        reasons.add(game.scene.note.replace(/Player \d/, 'she'));
        game.clock.pass(2500);
        expect(game.eventsOf('fs-move')[moves].move).toBe('skip');
      } else game.play(legalMoves[0]);
    }
  }
  expect([...reasons]).toContain('No card fits, so she must skip.');
});

import fc from 'fast-check';
import { app } from '../../../../src/games/match-battle/app';
import { SWAPS } from '../../../../src/games/match-battle/model/grid';
import { forAll } from '../../../support/property';
import { runGame } from '../../../support/runtime';

const boss = (name, health, blow) => ({
  name,
  health,
  skills: [{ name: 'Flap', wait: 4, attack: [0, 0, blow, 0, 0], defence: [0, 0, 0, 0, 0] }],
});

function fightOut(game, choose) {
  for (let moves = 0; game.state().status === 'playing'; moves++) game.play(choose(moves));
  game.clock.pass(60_000);
}

const byHint = (game) => () => (game.send({ type: 'hint' }), game.scene.hinted);

test('the last boss says that the ladder is finished, and a boss who won is offered again', () => {
  const bosses = [boss('Moth', 1, 1), boss('Wasp', 1, 20), boss('Bat', 1, 1)];
  const game = runGame(app, { seed: 3, bosses });
  const notes = bosses.map(() => {
    fightOut(game, byHint(game));
    const { note } = game.scene;
    game.press('new-game');
    return note.includes('finished the ladder');
  });
  expect(notes).toEqual([false, false, true]);

  game.send({ type: 'fight', boss: game.scene.ladder()[1].boss });
  fightOut(game, () => SWAPS[0]);
  expect(game.state().status).toBe('lost');
  game.press('new-game');
  expect(game.scene.bossName).toContain('Wasp');
});

test('the first fight shows where the blow lands, what to swap, and then the subtraction', () => {
  const game = runGame(app, { seed: 3, bosses: [boss('Moth', 90, 9)] });
  expect([game.scene.note, game.scene.column]).toEqual(['Look at column 3. A blow will land there.', 2]);
  game.press('guide');
  const notes = [];
  while (game.scene.hinted) {
    notes.push(game.scene.note);
    game.play(game.scene.hinted);
    for (; game.scene.suspense; game.clock.pass(50)) notes.push(game.scene.note);
  }
  expect(notes.join(' ')).toMatch(/Swap these two\. Then watch.*Column 3\. You take: .*9 − \d/);
  expect([game.scene.frame.fight.round, game.scene.column]).toEqual([2, undefined]);
});

test('a first fight that chance deals shields the column that it points at, and ends on that subtraction', () => {
  forAll(60, fc.nat(), (id) => {
    const game = runGame(app, {}, { newId: () => String(id) });
    const { column } = game.scene;
    game.press('guide');
    expect(game.scene.note).toContain('line up three shields');
    while (game.scene.hinted) {
      game.play(game.scene.hinted);
      if (game.state().round === 1) expect(game.state().player.defence[column]).toBeGreaterThan(0);
      game.clock.pass(60_000);
    }
    if (game.state().status === 'playing') expect(game.scene.note).toMatch(`In column ${column + 1}, the blow minus`);
  });
});

test('the guide goes on after a stray swap or a reload', () => {
  const game = runGame(app, { seed: 3 });
  game.press('guide');
  game.play(game.scene.hinted, SWAPS[0]);
  game.clock.pass(10_000);
  const { note, hinted } = runGame(app, { seed: 3 }, { storage: game.storage }).scene;
  expect([note, hinted]).toEqual([expect.stringContaining('Swap these two'), game.scene.hinted]);
});

test('a move instead of Show me ends the guided round, and no-hints has none', () => {
  const game = runGame(app, { seed: 3 });
  game.play(SWAPS[0]);
  game.clock.pass(10_000);
  expect([game.scene.column, runGame(app, { noHints: true }).scene.column]).toEqual([undefined, undefined]);
});

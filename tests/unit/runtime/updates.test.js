import { app as battleTans } from '../../../src/games/battle-tans/app';
import { eyesOf } from '../../../src/games/battle-tans/view/life';
import { FIGURE_IDS, figureOf } from '../../../src/games/battle-tans/model/figures';
import { gapBetween, polygonsOf, shifted } from '../../../src/games/battle-tans/model/pieces';
import { app as fourStrength } from '../../../src/games/four-strength/app';
import { app as kickShot } from '../../../src/games/kick-shot/app';
import { app as matchBattle } from '../../../src/games/match-battle/app';
import { runGame } from '../../support/runtime';

test('Four Strength: a hint asks, marks, and then points', () => {
  const game = runGame(fourStrength, { position: '17273' });
  const steps = [1, 2, 3].map(() => {
    game.press('hint');
    game.clock.pass(1);
    return [game.scene.look?.length, game.scene.threats?.length, game.scene.point];
  });
  expect(steps).toEqual([
    [undefined, undefined, undefined],
    [3, undefined, undefined],
    [undefined, 1, 38],
  ]);
});

test('Four Strength: practice against the computer leaves the saved game alone', () => {
  const game = runGame(fourStrength, { opponent: 'computer', level: 4, position: '121212' });
  game.play(7);
  game.clock.pass(2000);
  const saved = { ...game.storage.items };
  game.press('review');
  game.clock.pass(1);
  game.press('retry');
  game.play(2);
  game.clock.pass(2000);
  expect([game.state().moves, game.storage.items]).toEqual(['12121221', saved]);
});

test('Kick Shot: a goal is shown only when the ball has arrived, though it is saved at once', () => {
  const game = runGame(kickShot, { mode: 'warm-up', seed: 1 });
  game.play('roll', 'skip', 'pass');
  expect([game.state().goals, game.scene.pitch.goals]).toEqual([
    [1, 0],
    [0, 0],
  ]);
  game.clock.pass(5000);
  expect([game.scene.pitch.goals, game.clock.timers.size]).toEqual([[1, 0], 0]);
});

test('Match Battle: picking an icon cuts the showing short, and picking its neighbour swaps', () => {
  const game = runGame(matchBattle, { seed: 3 });
  game.play([0, 1]);
  game.send({ type: 'pick', cell: 7 });
  expect([game.scene.frame.fight.grid, game.scene.selected]).toEqual([game.state().grid, 7]);
  game.send({ type: 'pick', cell: 12 });
  expect(game.eventsOf('fs-move').at(-1).move).toEqual([7, 12]);
});

describe('Match Battle: the fighters', () => {
  const against = (health, blow) => {
    const skills = [{ name: 'Flap', wait: 4, attack: Array(5).fill(blow), defence: [0, 0, 0, 0, 0] }];
    return runGame(matchBattle, { seed: 3, bosses: [{ name: 'Moth', health, skills }] });
  };
  const poses = ({ scene: { fighters } }) => `${fighters.boss.pose} ${fighters.hero.pose}`;
  const playOut = (game) => {
    const scenes = [];
    for (; game.scene.suspense; game.send({ type: 'next-frame', fleeting: true })) scenes.push(game.scene);
    return scenes;
  };

  test('the boss winds up as the moves run out, strikes, and gloats', () => {
    const game = against(999, 20);
    const before = [1, 2, 3, 4].map(() => {
      playOut(game);
      const seen = poses(game);
      game.play([3, 4]);
      return seen;
    });
    const battle = playOut(game).filter(({ frame }) => frame.column !== undefined);
    expect(before).toEqual(['calm calm', 'winding calm', 'winding calm', 'ready ready']);
    expect(battle.map((scene) => [poses({ scene }), scene.fighters.hero.loss])).toEqual(
      Array(5).fill(['striking hurt', 20]),
    );
    expect([poses(game), game.scene.medal]).toEqual(['cheering beaten', false]);
  });

  test('neither they, the medal nor the buttons give a win away before its battle is shown', () => {
    const game = against(1, 0);
    while (game.state().status === 'playing') {
      game.press('hint');
      game.play(game.scene.hinted);
    }
    const scenes = playOut(game);
    const seen = (read) => [...new Set(scenes.map(read))];
    expect(seen(({ actions }) => actions.map(({ name }) => name).join())).toEqual(['hint,extra-move,cancel']);
    expect(seen(({ medal, mood, fighters }) => medal || !!mood || fighters.boss.pose === 'beaten')).toEqual([false]);
    expect(seen((scene) => poses({ scene }))).toContain('hurt striking');
    expect([poses(game), game.scene.medal, game.scene.mood]).toEqual(['beaten cheering', true, 'joy']);
  });
});

test('Battle Tans: a puzzle being made outlasts a move of the element', () => {
  const game = runGame(battleTans);
  game.press('make');
  game.play({ piece: 3, x: 6, y: 4 });
  game.runtime.attend(false, false);
  game.runtime.attend(true, true);
  game.set({});
  expect([game.scene.status, game.scene.poses[3]]).toMatchObject(['Make a puzzle', { x: 6, y: 4 }]);
});

test('Battle Tans: a figure of a Fast Five stays to be seen, until a piece is picked up', () => {
  const game = runGame(battleTans, { puzzle: 'cat;dog;fox;hen;swan' });
  figureOf('cat').forEach((pose, piece) => game.play({ piece, ...pose }));
  expect(game.scene).toMatchObject({ status: '2 of 5: Dog', solution: { puzzle: 'cat' }, open: true, lifted: false });
  const { x, y } = game.scene.poses[3];
  game.send({ type: 'finger-down', id: 1, point: [x, y], fleeting: true });
  expect(game.scene).toMatchObject({ solution: undefined, selected: 3, lifted: true });
});

test('Battle Tans: every eye is on its figure, wherever that was laid', () => {
  const eyes = FIGURE_IDS.flatMap((id) => {
    const poses = figureOf(id).map((pose) => shifted(pose, [1, -0.5]));
    const isOn = (eye) => polygonsOf(poses).some((polygon) => gapBetween(polygon, [eye]) <= 0);
    return eyesOf(id, poses).map((eye) => ({ id, on: isOn(eye) }));
  });
  expect(eyes.length).toBeGreaterThan(0);
  expect(eyes.filter(({ on }) => !on)).toEqual([]);
});

test('Battle Tans: the clock ticks each second, and not while the page is hidden', () => {
  const game = runGame(battleTans, { puzzle: 'cat' });
  game.play({ piece: 0, turn: 1 });
  game.clock.pass(2500);
  game.runtime.attend(true, false);
  game.clock.pass(60_000);
  game.runtime.attend(true, true);
  game.clock.pass(600);
  expect([game.scene.time, game.state().elapsed]).toEqual(['0:03', 2500]);
});

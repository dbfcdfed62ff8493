// A host that follows a game by its events, and drives it with no button of the game's own.
import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { figureOf } from '../../../src/games/battle-tans/model/figures';
import { engine } from '../../support/engine';
import { forAll } from '../../support/property';
import { memoryStorage, runGame } from '../../support/runtime';
import { GAMES, nth, onOffer } from '../../support/visits';

const [fourStrength, kickShot, matchBattle, battleTans] = GAMES.map(({ app }) => app);

const latest = (game, type = 'fs-change') => game.eventsOf(type).at(-1);
const offered = (game) => latest(game, 'fs-actions').actions;

describe('fs-change', () => {
  test('tells of Undo, a page, New game, another tab and another learner', () => {
    const storage = memoryStorage();
    const [game, tab] = [storage, memoryStorage(storage.items)].map((storage) =>
      runGame(fourStrength, { learner: 'a' }, { storage }),
    );
    game.play(4, 3);
    game.runtime.press('undo');
    game.runtime.openPage(' Help ');
    game.runtime.call({ type: 'close' });
    tab.play(7);
    game.runtime.refresh();
    game.set({ theme: 'dark' });
    game.set({ learner: 'b' });
    game.set({ learner: 'a' });
    game.runtime.call({ type: 'new-game' });
    expect(game.eventsOf('fs-change').map(({ moves, canUndo, page }) => [moves, canUndo, page])).toEqual([
      ['', false, null],
      ['4', true, null],
      ['43', true, null],
      ['4', true, null],
      ['4', false, 'help'],
      ['4', true, null],
      ['47', true, null],
      ['', false, null],
      ['47', true, null],
      ['', false, null],
    ]);
  });

  test.each(GAMES)('in any visit to $app.tag is up to date, never repeats itself, and promises truly', (definition) => {
    const visits = fc.array(fc.tuple(fc.nat(6), fc.nat(999)), { minLength: 30, maxLength: 60 });
    forAll(8, fc.constantFrom(...definition.props), visits, (props, visit) => {
      const game = runGame(definition.app, { ...props });
      for (const [kind, n] of visit) {
        const before = latest(game);
        if (kind === 0) expect(!game.runtime.press('undo')).toBe(before.canUndo);
        else if (kind === 1) expect(!game.runtime.press('hint')).toBe(before.canHint);
        else if (kind === 2) game.clock.pass(3 * n);
        else game.send(nth(onOffer(definition, game.scene, n), n));
        expect(latest(game)).toMatchObject({ ...game.state(), page: game.scene.page || null });
        expect(offered(game)).toEqual(game.runtime.actions());
      }
      const told = game.eventsOf('fs-change').map((detail) => JSON.stringify(detail));
      expect(told.filter((detail, index) => detail === told[index - 1])).toEqual([]);
    });
  });
});

describe('a refusal', () => {
  test.each([
    [{ noUndo: true }, 'press', 'undo'],
    [{ noHints: true }, 'press', 'hint'],
    [{ opponent: 'computer' }, 'press', 'hint'],
    [{}, 'press', 'constructor'],
    [{}, 'press', undefined],
    [{ noSettings: true }, 'openPage', 'settings'],
    [{ noSettings: true }, 'openPage', 'code'],
    [{}, 'openPage', 'lounge'],
    [{}, 'openPage', 'who'],
    [{}, 'openPage', 'loaded'],
    [{}, 'openPage', ''],
  ])('with %j, of %s(%j), changes nothing', (props, method, name) => {
    const game = runGame(fourStrength, { controls: 'none', ...props });
    game.play(4);
    const before = [game.events.length, { ...game.storage.items }];
    expect(game.runtime[method](name).refused).toBe('not-offered');
    expect([game.events.length, game.storage.items]).toEqual(before);
  });

  test('keeps a hint from being spent behind a page', () => {
    const game = runGame(fourStrength, { activity: 'puzzles' });
    game.runtime.openPage('puzzles');
    expect([game.runtime.press('hint').refused, offered(game)]).toEqual(['page-open', []]);
  });

  test('keeps "Who is playing?" open until it is answered, and a host can ask it again', () => {
    const game = runGame(kickShot, { profiles: true });
    const codes = [game.runtime.openPage('help'), game.runtime.call({ type: 'close' })].map(({ refused }) => refused);
    game.send({ type: 'profile', profile: 'kite' });
    game.runtime.openPage('who');
    expect([codes, game.eventsOf('fs-change').map(({ page }) => page)]).toEqual([
      ['no-learner', 'no-learner'],
      ['who', null, 'who'],
    ]);
  });

  test('always has a code that ErrorCode lists', () => {
    const listed = readFileSync('src/core/error-codes.ts', 'utf8');
    const used = readdirSync('src', { recursive: true })
      .filter((path) => /\.tsx?$/.test(path) && !path.startsWith('lounge'))
      .flatMap((path) => [...readFileSync(`src/${path}`, 'utf8').matchAll(/(?:refuse\(|refused:)\s*('[a-z-]+')/g)])
      .map(([, code]) => code);
    expect(used).toContain("'not-offered'");
    expect(used.filter((code) => !listed.includes(code))).toEqual([]);
  });
});

describe('with controls="none", a host can finish', () => {
  /** Knows only what events tell. It presses the way on where there is one, and otherwise moves. */
  function finish(app, props, move) {
    const game = runGame(app, { controls: 'none', ...props });
    const isDone = ({ done, total }) => done === total;
    for (let step = 0; step < 600 && !isDone(latest(game, 'fs-progress')); step++) {
      const wayOn = offered(game).find(({ primary }) => primary);
      if (wayOn) expect(game.runtime.press(wayOn.name)).toBeUndefined();
      else move(game, latest(game), step);
      game.clock.pass(3000);
    }
    return latest(game, 'fs-progress');
  }

  const anyMove = (game, { legalMoves }, step) => legalMoves.length && game.play(nth(legalMoves, step));
  /** Pointing goes by trial. */
  function goodMove(game, state, step) {
    if (!state.legalMoves.length) return;
    if (game.scene.pointing) game.play(nth(state.legalMoves, step >> 1));
    else game.play(engine.hint(state.moves, { rules: state.rules }).column);
  }
  function layPiece(game, { puzzle }) {
    for (const [piece, pose] of figureOf(puzzle).entries()) game.play({ piece, ...pose });
  }

  test.each([
    ['two games between friends', fourStrength, { goalCount: 2 }, anyMove],
    ['a game against the computer', fourStrength, { opponent: 'computer', thinkAhead: true }, anyMove],
    ['puzzles of every skill', fourStrength, { activity: 'puzzles', goal: 'puzzles', goalCount: 6 }, goodMove],
    ['a lesson and its puzzles', fourStrength, { activity: 'puzzles', lesson: 'win', goal: 'puzzles' }, goodMove],
    ['every lesson', fourStrength, { activity: 'learn' }, goodMove],
    ["Today's five", fourStrength, { activity: 'daily' }, goodMove],
    ['the check', fourStrength, { activity: 'check' }, anyMove],
    ['two matches with dice', kickShot, { halfTurns: 3, goalCount: 2 }, anyMove],
    ['a match with cards', kickShot, { halfTurns: 3, mode: 'warm-up', opponent: 'computer' }, anyMove],
    ['the guided fight and the next', matchBattle, { seed: 1, goalCount: 2 }, anyMove],
    ['a set figure', battleTans, { puzzle: 'cat' }, layPiece],
    ['a Fast Five', battleTans, { puzzle: 'cat; house; boat; fish; swan' }, layPiece],
  ])('%s', (_, app, props, move) => {
    const { done, total } = finish(app, props, move);
    expect([done, total > 0]).toEqual([total, true]);
  });

  test('a look back, and practice from it', () => {
    const game = runGame(fourStrength, { controls: 'none' });
    game.play(1, 1, 2, 2, 3, 3, 4);
    const refusals = ['review', 'retry', 'done', 'done', 'new-game'].map((name) => {
      game.clock.pass(1000);
      return game.runtime.press(name);
    });
    expect([refusals.filter(Boolean), latest(game).moves]).toEqual([[], '']);
  });

  test('a shape that is being made, and go on to the list of figures', () => {
    const game = runGame(battleTans, { controls: 'none' });
    game.runtime.press('make');
    layPiece(game, { puzzle: 'cat' });
    game.runtime.press('share');
    game.runtime.call({ type: 'close' });
    game.runtime.press('done');
    game.runtime.openPage('pick');
    expect([...new Set(game.eventsOf('fs-change').map(({ page }) => page))]).toEqual([null, 'share', 'pick']);
  });
});

import fc from 'fast-check';
import { randomFrom } from '../../../../src/core/random';
import { encodeSuspendData } from '../../../../src/embed/scorm/suspend-data';
import { app } from '../../../../src/games/four-strength/app';
import { parsePosition } from '../../../../src/games/four-strength/model/notation';
import { SKILLS } from '../../../../src/games/four-strength/model/skills';
import { drawnPuzzles } from '../../../../src/games/four-strength/unit/draw';
import { KEY_COLUMNS } from '../../../../src/games/four-strength/unit/key-columns';
import { WEEKS } from '../../../../src/games/four-strength/unit/plan';
import stored from '../../../fixtures/unit-1.json';
import { engine, search } from '../../../support/engine';
import { anyRules, forAll } from '../../../support/property';
import { memoryStorage, runGame } from '../../../support/runtime';
import { goOn, PUPILS } from '../../../support/unit';

const KEY = 'four-strength:["default",""]:progress';
const CHECKED = { firstCheck: [20829, 0, 0, 0, 0, 0, 0], unit: [1, 0, 0, 0, 0, 0, 0] };
const saveOf = (rows) => memoryStorage({ [KEY]: JSON.stringify({ format: 1, rows }) });
const openUnit = (props, ports) => runGame(app, { activity: 'unit', goal: 'finish', ...props }, ports);
const progressOf = (game) => app.progress(game.runtime.refresh());
const openStops = (game) =>
  game.scene
    .unit()
    .stops.map(({ open }) => Number(open))
    .join('');
const numberOf = ({ id }) => Number(/\d+/.exec(id));

test.each([
  ['strong', 100, 100],
  ['weak', 35, 65],
  ['guessing', 0, 30],
])('a %s pupil gets to the end, over many visits, with a mark from %i to %i', (name, least, most) => {
  const [storage, random, answers] = [memoryStorage(), randomFrom(3), []];
  let game = openUnit({}, { storage });
  const marks = [];
  for (let step = 1; progressOf(game).done < 8; step++) {
    if (step > 1500) throw new Error(`Stuck at "${game.scene.status}: ${game.scene.note}"`);
    goOn(game, PUPILS[name], random);
    marks.push(progressOf(game).score);
    if (step % 40) continue;
    answers.push(...game.eventsOf('fs-answer'));
    game.runtime.attend(false, false);
    game = openUnit({}, { storage });
    expect(game.scene.page).toBe('unit');
  }
  answers.push(...game.eventsOf('fs-answer'));
  const { score, skills } = progressOf(game);
  expect([score >= least, score <= most, marks]).toEqual([true, true, [...marks].sort((a, b) => a - b)]);
  expect(skills.map(({ id, done, total }) => done === total && id)).toEqual([
    'first-check',
    ...WEEKS.map(({ skill }, week) => `week-${week + 1}-${skill}`),
    'last-check',
  ]);
  const firsts = answers.filter(({ step }) => step).map(({ step, place }) => `${step} ${place}`);
  expect([firsts.length, new Set(firsts).size]).toEqual([72, 72]);
  expect(encodeSuspendData(storage.items).length).toBeLessThan(2000);
});

test('the first check is never marked', () => {
  const game = openUnit({}, { storage: saveOf({ firstCheck: [20829, 2, 2, 2, 2, 2, 2] }) });
  expect(progressOf(game)).toMatchObject({ goal: 'unit', done: 1, total: 8, score: 0 });
});

test.each(['straight', 'classic'])('the key columns of the %s ladder are what search finds', (rules) => {
  const keyOf = ({ skill, answers, gifts = answers }) =>
    skill === 'stop-fork' && answers.length > 2 ? 0 : Math.min(...gifts);
  expect(KEY_COLUMNS[rules].join('')).toBe(engine.puzzles({ rules }).map(keyOf).join(''));
});

test('any draw has eight different puzzles of the right skills, with the answers spread', () => {
  const results = fc.array(fc.constantFrom(2, 3, 3, 5), { minLength: 8, maxLength: 8 });
  forAll(120, anyRules, fc.nat(), fc.nat(5), results, (rules, seed, week, done) => {
    const drawn = drawnPuzzles({ unit: [seed], [`week${week}`]: done }, rules, week);
    const chances = drawn.map(({ moves }) => search('chance', parsePosition(moves, rules)));
    const { skill, mixed } = WEEKS[week];
    expect(chances.map((chance) => chance.skill).sort()).toEqual([...Array(5).fill(skill), ...mixed].sort());
    expect(new Set(drawn.map(({ id }) => id.replace('-mirrored', ''))).size).toBe(8);
    if (skill === 'stop-fork' || skill === 'win-in-three') return;
    const pressed = chances
      .slice(0, 5)
      .flatMap(({ answers }) =>
        [1, 2, 3, 4, 5, 6, 7].filter((column) => answers.includes(column) !== (skill === 'avoid-gift')),
      );
    for (const column of pressed) expect(pressed.filter((other) => other === column).length).toBeLessThanOrEqual(3);
  });
});

test('a puzzle that she has met stays hers, whatever comes of it', () => {
  forAll(50, fc.nat(), fc.nat(5), (seed, week) => {
    const drawWith = (last) =>
      drawnPuzzles({ unit: [seed], [`week${week}`]: [3, 2, last] }, 'straight', week).slice(0, 3);
    for (const result of [1, 2, 3, 4, 5, 6]) expect(drawWith(result)).toEqual(drawWith(0));
  });
});

test('pupils get different draws; a quick one gets later puzzles of the ladder, and a stuck one earlier', () => {
  const draws = (result) =>
    Array.from({ length: 30 }, (_, seed) =>
      drawnPuzzles({ unit: [seed], week1: Array(8).fill(result) }, 'straight', 1),
    );
  const meanPlace = (result) =>
    draws(result)
      .flatMap((drawn) => drawn.slice(2).map(numberOf))
      .reduce((sum, place) => sum + place / 180, 0);
  expect(new Set(draws(3).map((drawn) => drawn.map(({ id }) => id).join())).size).toBe(30);
  expect([meanPlace(3) > 13, meanPlace(5) < 7]).toEqual([true, true]);
});

test('a mixed puzzle names no skill', () => {
  const game = openUnit({}, { storage: saveOf({ ...CHECKED, week0: [3, 3, 3, 3, 3] }) });
  game.send({ type: 'open-stop', stop: 1, step: 'mixed' });
  expect([game.scene.status, SKILLS.some((skill) => game.scene.note.includes(game.scene.t(`task-${skill}`)))]).toEqual([
    'Mixed: 1 of 3',
    false,
  ]);
});

describe('weeks open', () => {
  const on = (day) => ({ date: () => new Date(2027, 0, day, 8).getTime(), storage: saveOf(CHECKED) });

  test('in turn, after the first check', () => {
    expect([openUnit(), openUnit({}, on(1))].map(openStops)).toEqual(['10000000', '11000000']);
  });

  test.each([
    [10, '10000000'],
    [11, '11000000'],
    [17, '11000000'],
    [25, '11110000'],
    [90, '11111110'],
  ])('by the calendar: on day %i of January, %s, also for a child who was away', (day, open) => {
    for (const starts of ['2027-01-11', ' 2027/1/11 ', '2027-01-11T00:00'])
      expect(openStops(openUnit({ starts }, on(day)))).toBe(open);
  });

  test.each(['11/01/2027', '2027-02-30', 'Monday'])('in turn, with a warning, if starts is %s', (starts) => {
    const game = openUnit({ starts }, on(1));
    expect([openStops(game), game.warnings]).toEqual(['11000000', [expect.stringContaining('such as 2027-01-11')]]);
  });
});

test('a game that is left for the map waits for her', () => {
  const game = openUnit({}, { storage: saveOf({ ...CHECKED, week0: Array(8).fill(2) }) });
  game.send({ type: 'open-stop', stop: 1, step: 'game' });
  game.play(4);
  game.clock.pass(2000);
  const { moves } = game.state();
  game.press('map');
  expect(game.scene.page).toBe('week-1');
  game.send({ type: 'open-stop', stop: 1, step: 'game' });
  expect([moves.length, game.state().moves]).toEqual([2, moves]);
});

test('what was stored of a unit opens', () => {
  const game = openUnit({}, { storage: memoryStorage({ ...stored }) });
  expect([openStops(game), progressOf(game)]).toMatchObject(['11100000', { done: 2, score: 13 }]);
});

import { app } from '../../../../src/games/four-strength/app';
import { winsNow } from '../../../../src/games/four-strength/coach/marks';
import { playerToMove } from '../../../../src/games/four-strength/model/position';
import { finishLesson, takeStep } from '../../../support/lessons';
import { runGame } from '../../../support/runtime';

/** Every scene of a lesson and of the five puzzles after it, answered rightly. */
function scenesOfWeek(skill) {
  const game = runGame(app, { activity: 'puzzles', puzzles: skill, lesson: skill });
  const scenes = [game.scene];
  while (scenes.filter(({ stars }) => stars).length < 5) {
    takeStep(game);
    scenes.push(game.scene);
  }
  return scenes;
}

test.each([
  ['fork', 150],
  ['win-in-three', 150],
])('the coach says little in the lesson and five puzzles of %s', (skill, most) => {
  const words = scenesOfWeek(skill).flatMap(({ note }) => note.split(' '));
  expect(words.length).toBeLessThanOrEqual(most);
});

const nextIsLast = ({ actions }) => /^next(-place)?$/.test(actions.at(-1).name);

test.each(['block', 'avoid-gift', 'win-in-three'])('no button takes the place of Next in %s', (skill) => {
  expect(scenesOfWeek(skill).filter((scene) => !nextIsLast(scene) || scene.actions.length > 4)).toEqual([]);
});

test('no button takes the place of Next in Today’s five, even while a puzzle is being made', () => {
  const game = runGame(app, { activity: 'daily' });
  for (let step = 0; step < 4; step++) {
    expect(nextIsLast(game.scene)).toBe(true);
    game.clock.pass(10);
    expect(nextIsLast(game.scene)).toBe(true);
    takeStep(game);
  }
});

test('she is told to make four only when one coin does', () => {
  const midway = scenesOfWeek('win-in-three').filter(({ note }) => /^(Keep going|Make four)!$/.test(note));
  const told = midway.map(({ note, position }) => `${note} ${winsNow(position, playerToMove(position)).length > 0}`);
  expect(new Set(told)).toEqual(new Set(['Keep going! false', 'Make four! true']));
});

test('a lesson has a way back to the map that opened it', () => {
  const game = runGame(app);
  game.send({ type: 'open-puzzles', among: game.scene.puzzles() });
  game.press('puzzles');
  const unit = runGame(app, { activity: 'unit' });
  unit.send({ type: 'open-lesson', lesson: 'win', then: { kind: 'unit', week: 0 } });
  unit.press('map');
  expect([game.scene.page, unit.scene.page]).toEqual(['puzzles', 'week-1']);
});

test('the unit asks who is playing after a finished step, and not after one that was left', () => {
  const game = runGame(app, { activity: 'unit', profiles: true });
  const pick = () => game.send({ type: 'profile', profile: 'cat' });
  const openLesson = () => game.send({ type: 'open-lesson', lesson: 'win', then: { kind: 'unit', week: 0 } });
  pick();
  openLesson();
  game.press('map');
  expect(game.scene.page).toBe('week-1');
  openLesson();
  finishLesson(game);
  expect(game.scene.page).toBe('');
  game.press('next');
  expect(game.scene.page).toBe('who');
  pick();
  expect(game.scene.page).toBe('week-1');
});

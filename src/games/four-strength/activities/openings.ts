// Which activity gets the board.
import type { ListedPuzzle } from '../coach/ladder';
import { hasTriedRung, placeIn } from '../coach/record';
import type { LessonId } from '../lessons/lesson';
import { offersLesson, wasLeft } from '../lessons/record';
import { puzzlesOf } from '../setup';
import type { Activity, Snapshot } from '../types';
import { checkNow } from './check-play';
import { dailyNow } from './daily-play';
import { firstLesson, openLesson } from './lesson-offer';
import { puzzleFrom } from './puzzle-play';
import { GAME, unitHome } from './turns';

/** A stop on the map leads to its puzzles, by way of its lesson when that is due. */
export function openPuzzles(snapshot: Snapshot, among: ListedPuzzle[]): Activity {
  const { rows } = snapshot;
  const first = puzzleFrom(snapshot, among, 0);
  const { rung } = first.puzzle;
  const teaches = rung !== 'own' && offersLesson(rows, rung, hasTriedRung(rows, first.puzzle));
  return teaches ? openLesson(snapshot, rung, first) : first;
}

/** What follows a lesson that was chosen from the list: its skill's puzzles, or a game. */
export function afterLesson(snapshot: Snapshot, lesson: LessonId): Activity | undefined {
  if (snapshot.options.activity === 'learn') return undefined;
  const among = puzzlesOf(snapshot).filter(({ rung }) => rung === lesson);
  return among.length ? puzzleFrom(snapshot, among, 0) : offered(snapshot);
}

/** What the host offers, where the child left it. */
export function offered(snapshot: Snapshot): Activity {
  switch (snapshot.options.activity) {
    case 'puzzles': {
      const { rows, options } = snapshot;
      const puzzles = puzzlesOf(snapshot);
      const puzzle = puzzleFrom(snapshot, puzzles, placeIn(rows, puzzles));
      return options.lesson && !wasLeft(rows, options.lesson) ? openLesson(snapshot, options.lesson, puzzle) : puzzle;
    }
    case 'learn':
      return firstLesson(snapshot);
    case 'daily':
      return dailyNow(snapshot);
    case 'check':
      return checkNow(snapshot);
    case 'unit':
      return unitHome();
    case 'play':
      return GAME;
  }
}

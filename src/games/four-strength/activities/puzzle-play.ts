import { isRefused } from '../../../core/errors';
import type { Action } from '../../../runtime/app';
import { forBoth } from '../../../runtime/seats';
import { pageAction, present } from '../../../runtime/snapshot';
import { allSolved } from '../coach/homework';
import type { ListedPuzzle } from '../coach/puzzle-list';
import { resultOf, SOLVED, starsFor, withChance, withResult } from '../coach/record';
import { otherPlayer } from '../model/board';
import { parsePosition } from '../model/notation';
import { after, drop, playerToMove } from '../model/position';
import { sayLine, TUNES } from '../narration';
import { contentOf, puzzlesOf, setupOf } from '../setup';
import type { ActivityRules, Intent, Moment, PuzzleTry, Snapshot, Update } from '../types';
import { hintMoment, hintTasks } from './hints';
import { begin, GAME } from './turns';

/** The longest forced win that a puzzle asks for, in the child's turns. */
const MOST_TURNS = 3;

export function placeOf(puzzles: ListedPuzzle[], puzzle?: ListedPuzzle): number {
  return puzzles.findIndex(({ id }) => id === puzzle?.id);
}

/** A try at the first unsolved puzzle from this place on, going round; or just at that one, when all are solved. */
export function puzzleFrom(snapshot: Snapshot, puzzles: ListedPuzzle[], place: number): PuzzleTry {
  const onward = [...puzzles.slice(place), ...puzzles.slice(0, place)];
  const puzzle = onward.find((candidate) => resultOf(snapshot.rows, candidate) < SOLVED) ?? onward[0];
  const from = parsePosition(puzzle.moves, setupOf(snapshot).rules);
  const chance = snapshot.search('chance', from);
  return { kind: 'puzzle', puzzle, from, chance, position: from, answers: chance?.answers };
}

function titleOf(snapshot: Snapshot, { puzzle, result }: PuzzleTry): string {
  const { t, rows } = snapshot;
  if (result === 'right') return t('solved', { stars: t('stars', { count: starsFor(rows, [puzzle]) }) });
  // A homework has one count, which is the goal's.
  if (contentOf(snapshot).homework) return t(puzzle.rung);
  const rung = puzzlesOf(snapshot).filter((other) => other.rung === puzzle.rung);
  const number = 1 + (puzzle.rung === 'own' ? placeOf(rung, puzzle) : puzzle.index);
  return t('puzzleNumber', { skill: t(puzzle.rung), number, total: rung.length });
}

/** The puzzles that count toward the goal, if this is one of them. */
function countedWith(snapshot: Snapshot, puzzle: ListedPuzzle): ListedPuzzle[] | undefined {
  const counted = contentOf(snapshot).homework?.counted;
  return counted && placeOf(counted, puzzle) >= 0 ? counted : undefined;
}

function noteOf(
  snapshot: Snapshot,
  { puzzle, from, position, chance, answers, result }: PuzzleTry,
  names: Moment['names'],
): string {
  const { t, rows } = snapshot;
  const player = playerToMove(from);
  const values = { name: names[otherPlayer(player)], me: names[player] };
  if (result === 'right') {
    const praise = t(chance ? `did-${chance.skill}` : 'niceIdea');
    return allSolved(rows, countedWith(snapshot, puzzle) ?? puzzlesOf(snapshot))
      ? `${praise} ${t('allSolved')}`
      : praise;
  }
  if (result) return chance?.skill === 'win' ? `${t('missed-win')} ${t('answer', values)}` : t('wrong', values);
  if (!answers) return t('wait');
  const task = position !== from ? 'goOn' : chance ? (`task-${chance.skill}` as const) : 'task-own';
  return `${t('youAre', values)} ${t(task, values)}`;
}

function hintCost(snapshot: Snapshot, puzzle: ListedPuzzle): string | undefined {
  const { t, rows, options } = snapshot;
  if (resultOf(rows, puzzle)) return undefined;
  return t(countedWith(snapshot, puzzle) && options.scoring === 'first-try' ? 'hintCostsMark' : 'hintCostsStar');
}

/** Saves how a try ended, and tells the host. */
function record(snapshot: Snapshot, { puzzle, from, position, chance, answers, result }: PuzzleTry): Update {
  const right = result === 'right';
  const before = resultOf(snapshot.rows, puzzle);
  // A second try has seen the first one played out, which is help too.
  const rows = chance && before < SOLVED ? withChance(snapshot.rows, chance.skill, right, before > 0) : snapshot.rows;
  const answer = {
    puzzle: puzzle.id,
    skill: puzzle.rung,
    place: placeOf(puzzlesOf(snapshot), puzzle) + 1,
    column: Number(position.moves[from.moves.length]),
    answers: [...(chance?.answers ?? answers!)].sort(),
    right,
    firstTry: !before,
  };
  return { rows: withResult(rows, puzzle, right), emit: { 'fs-answer': answer } };
}

export const puzzlePlay: ActivityRules<PuzzleTry> = {
  ownsBoard: true,

  moment(snapshot, attempt) {
    const { t, options } = snapshot;
    const { puzzle, from, chance, position, answers, result, hint, playedOutFrom } = attempt;
    const names = forBoth((player) => t(`player${player}`));
    const open = !result && !!answers;
    const again: PuzzleTry = {
      kind: 'puzzle',
      puzzle,
      from,
      chance,
      position: from,
      answers: chance?.answers ?? answers,
    };
    return {
      position,
      names,
      player: playerToMove(from),
      open,
      playedOutFrom,
      mood: result,
      stars: result === 'right' ? starsFor(snapshot.rows, [puzzle]) : undefined,
      status: titleOf(snapshot, attempt),
      note: noteOf(snapshot, attempt, names),
      ...hintMoment(snapshot, position, names, hint),
      actions: present<Action<Intent>>(
        pageAction('puzzles', t('puzzles')),
        open &&
          !options.noHints && {
            name: 'hint',
            label: t('hint'),
            detail: hintCost(snapshot, puzzle),
            intent: { type: 'hint' },
          },
        result === 'wrong' && { name: 'retry', label: t('tryAgain'), intent: begin(again), primary: true },
        result === 'right' && { name: 'next', label: t('next'), intent: { type: 'new-game' }, primary: true },
        !options.onlyPuzzles && { name: 'done', label: t('done'), intent: begin(GAME) },
      ),
    };
  },

  press(snapshot, attempt, column) {
    const { search, ui } = snapshot;
    const played = drop(attempt.position, column);
    if (isRefused(played)) return played;
    const { state } = played;
    const goesOn = state.status === 'playing';
    const next: PuzzleTry = { ...attempt, position: state, hint: undefined, playedOutFrom: state.moves.length - 1 };

    if (!attempt.answers!.includes(column)) {
      next.position = goesOn ? search('playOut', state) : state;
      next.result = 'wrong';
    } else if (goesOn && (attempt.chance?.skill === 'fork' || attempt.chance?.skill === 'win-in-three')) {
      // The child plays a forced win to its end, against the longest defence.
      const turnsPlayed = (state.moves.length - attempt.from.moves.length + 1) / 2;
      next.position = after(state, search('defence', state));
      next.answers = search('winsWithin', next.position, MOST_TURNS - turnsPlayed);
    } else {
      next.result = 'right';
    }
    return {
      ...(next.result && record(snapshot, next)),
      ui: { ...ui, activity: next, columnFull: false },
      say: sayLine(snapshot),
      cheer: next.result === 'right' && resultOf(snapshot.rows, attempt.puzzle) < SOLVED,
      sound: next.result ? TUNES[next.result === 'right' ? 'won' : 'refused'] : TUNES[1],
    };
  },

  noteHint: ({ rows }, { puzzle }) => ({ rows: withResult(rows, puzzle, false) }),

  tasks(_, attempt) {
    if (attempt.answers) return hintTasks(attempt.position, attempt.hint);
    const message = (answers: number[]): Intent => ({ type: 'show', activity: { ...attempt, answers } });
    return [
      {
        key: `answers ${attempt.from.rules} ${attempt.puzzle.id}`,
        search: { name: 'soundMoves', args: [attempt.from] },
        message,
      },
    ];
  },
};

import type { Refused } from '../../../core/game';
import type { Chance } from '../coach/chance';
import { allSolved } from '../coach/homework';
import type { ListedPuzzle } from '../coach/puzzle-list';
import { resultOf, SOLVED, starsFor, withChance, withResult } from '../coach/record';
import type { Controller } from '../controller';
import { otherPlayer } from '../model/board';
import { parsePosition } from '../model/notation';
import { after, drop, playerToMove, type Position } from '../model/position';
import { announceLine, TUNES } from '../narration';
import { thinker } from '../thinker';
import type { Activity, Scene } from './activity';
import { HintSteps } from './hint-steps';

/** The first unsolved puzzle after `current`, going round; or just the next, when all are solved. */
export function nextPuzzle(controller: Controller, puzzles: ListedPuzzle[], current?: ListedPuzzle): PuzzlePlay {
  const start = puzzles.indexOf(current!) + 1;
  const onward = [...puzzles.slice(start), ...puzzles.slice(0, start)];
  return new PuzzlePlay(
    controller,
    onward.find((puzzle) => resultOf(controller.session.rows, puzzle) < SOLVED) ?? onward[0],
  );
}

/** One try at one puzzle. */
export class PuzzlePlay implements Activity {
  readonly ownsBoard = true;
  private readonly from: Position;
  /** Missing in a teacher's position that turns on no one skill. */
  private readonly chance?: Chance;
  private position: Position;
  private answers?: number[];
  private hint!: HintSteps;
  private result?: 'right' | 'wrong';
  private playedOutFrom?: number;

  constructor(
    private readonly controller: Controller,
    readonly puzzle: ListedPuzzle,
  ) {
    this.position = this.from = parsePosition(puzzle.moves, controller.setup().rules);
    this.chance = thinker.now('chance', [this.from]);
    this.answers = this.chance?.answers;
  }

  start(): void {
    this.hint = new HintSteps(this.controller, this.position);
    if (!this.answers) this.controller.think('soundMoves', [this.from], (answers) => (this.answers = answers));
  }

  scene(): Scene {
    const { controller, puzzle, position, result, chance, playedOutFrom } = this;
    const { t, given, shell, puzzles, session, homework } = controller;
    const player = playerToMove(this.from);
    const values = { name: controller.nameOf(otherPlayer(player)), me: controller.nameOf(player) };
    const rung = puzzles.filter((other) => other.rung === puzzle.rung);
    const counts = !!homework?.counted.includes(puzzle);
    const finished = allSolved(session.rows, counts ? homework!.counted : puzzles);
    const cost = counts && given.scoring === 'first-try' ? 'hintCostsMark' : 'hintCostsStar';
    const number = puzzle.rung === 'own' ? rung.indexOf(puzzle) + 1 : puzzle.index + 1;
    const praise = `${t(chance ? `did-${chance.skill}` : 'niceIdea')}${finished ? ` ${t('allSolved')}` : ''}`;
    const correction = chance?.skill === 'win' ? `${t('missed-win')} ${t('answer', values)}` : t('wrong', values);
    const stars = t('stars', { count: starsFor(session.rows, [puzzle]) });
    const open = !result && !!this.answers;
    const task = position === this.from ? t(chance ? `task-${chance.skill}` : 'task-own', values) : t('goOn', values);
    return {
      position,
      player,
      open,
      playedOutFrom,
      status:
        result === 'right'
          ? t('solved', { stars })
          : homework
            ? t(puzzle.rung)
            : t('puzzleNumber', { skill: t(puzzle.rung), number, total: rung.length }),
      note: result === 'right' ? praise : result ? correction : open ? `${t('youAre', values)} ${task}` : t('wait'),
      ...(open && this.hint.scene()),
      actions: [
        ['puzzles', 'puzzles', () => shell.open('puzzles')],
        open &&
          !given.noHints && [
            'hint',
            'hint',
            () => this.askHint(),
            false,
            resultOf(session.rows, puzzle) ? undefined : cost,
          ],
        result === 'wrong' && ['retry', 'tryAgain', () => controller.begin(new PuzzlePlay(controller, puzzle)), true],
        result === 'right' && ['next', 'next', () => controller.newGame(), true],
        !given.onlyPuzzles && ['done', 'done', () => controller.begin()],
      ],
    };
  }

  press(column: number): Refused | void {
    const { controller, chance, from } = this;
    const played = drop(this.position, column);
    if ('refused' in played) return played;
    const right = this.answers!.includes(column);
    const { state } = played;
    const goesOn = state.status === 'playing';
    const turnsLeft = 3 - (state.moves.length - from.moves.length + 1) / 2;
    // A hint that is still on its way is about the position before.
    controller.work.claim({});
    this.position = state;
    this.playedOutFrom = state.moves.length - 1;

    if (!right) {
      if (goesOn) this.position = thinker.now('playOut', [state]);
      this.finish('wrong');
    } else if (goesOn && (chance?.skill === 'fork' || chance?.skill === 'win-in-three')) {
      // The child plays a forced win to its end, against the longest defence.
      this.position = after(state, thinker.now('defence', [state]));
      this.answers = thinker.now('winsWithin', [this.position, turnsLeft]);
      this.start();
    } else {
      this.finish('right');
    }
    announceLine(controller);
    controller.playSound(TUNES[this.result === 'right' ? 'won' : this.result ? 'refused' : 1]);
  }

  private askHint(): void {
    this.controller.session.record((rows) => withResult(rows, this.puzzle, false));
    this.hint.next();
  }

  private finish(result: 'right' | 'wrong'): void {
    const { controller, puzzle, chance, from } = this;
    const right = result === 'right';
    const before = resultOf(controller.session.rows, puzzle);
    this.result = result;
    controller.session.record((rows) => {
      // A second try has seen the first one played out, which is help too.
      const counted = chance && before < SOLVED ? withChance(rows, chance.skill, right, before > 0) : rows;
      return withResult(counted, puzzle, right);
    });
    controller.host.emit('fs-answer', {
      puzzle: puzzle.id,
      skill: puzzle.rung,
      place: controller.puzzles.indexOf(puzzle) + 1,
      column: Number(this.position.moves[from.moves.length]),
      answers: [...(chance?.answers ?? this.answers!)].sort(),
      right,
      firstTry: !before,
    });
  }
}

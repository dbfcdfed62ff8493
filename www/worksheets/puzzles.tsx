import { h, type VNode } from '@stencil/core';
import { BoardPicture, CoinPicture } from '../../src/board/picture';
import { ladder } from '../../src/games/four-strength/coach/ladder';
import { readPuzzleList } from '../../src/games/four-strength/coach/puzzle-list';
import { columnOf, COLUMNS, rowOf, type Board, type Rules } from '../../src/games/four-strength/model/board';
import { parsePosition } from '../../src/games/four-strength/model/notation';
import type { Position } from '../../src/games/four-strength/model/position';
import { SKILLS } from '../../src/games/four-strength/model/skills';
import type { Choices } from '../shared/controls';
import { asPuzzle, losesAnyway, solutionOf, type Solution } from '../shared/solution';
import type { Texts } from '../shared/texts';
import { blank, Heading, inGroups, Sheet, type SheetMaker } from './sheet';

const A_PAGE = 6;
/** Where each difficulty begins among a skill's 20 puzzles, which go from few coins to many. */
const FIRST_PUZZLE: Record<string, number> = { easy: 0, medium: 7, hard: 14 };

interface Item {
  number: number;
  position: Position;
  solution: Solution;
}

/** The map's puzzles from right to left, so that a worksheet does not give away the homework's answers. */
function mirrored(moves: string): string {
  return [...moves].map((column) => COLUMNS + 1 - Number(column)).join('');
}

function ladderMoves({ skill, level }: Choices, rules: Rules): string[] {
  const from = (rung: string): string[] =>
    ladder(rules)
      .filter((puzzle) => puzzle.rung === rung)
      .slice(FIRST_PUZZLE[level])
      .map(({ moves }) => mirrored(moves));
  return skill === 'mixed' ? SKILLS.map((rung) => from(rung)[0]) : from(skill).slice(0, A_PAGE);
}

function ownMoves(typed: string, rules: Rules): { games: string[]; warnings: string[] } {
  const { puzzles, faults } = readPuzzleList(typed, rules);
  const games = puzzles.flatMap(({ rung, moves }) => (rung === 'own' ? moves : []));
  const lost = games.filter((moves) => losesAnyway(parsePosition(moves, rules)));
  const warnings = [
    ...faults.map(({ message }) => message!),
    ...lost.map((moves) => `${moves} is left out: every move there loses at once.`),
    ...(games.length || faults.length
      ? []
      : ['Type each position as its columns, such as 4455, on a line of its own.']),
  ];
  return { games: games.filter((moves) => !lost.includes(moves)), warnings };
}

function describe({ t }: Texts, board: Board): string {
  const coins = board.flatMap((owner, cell) =>
    owner ? t('cell', { column: columnOf(cell), row: rowOf(cell), content: t(`side${owner}`) }) : [],
  );
  return coins.reverse().join('. ');
}

function figure(texts: Texts, { number, position, solution }: Item, withAnswer: boolean): VNode {
  const { t, either } = texts;
  const { skill, columns, drawn } = solution;
  const board = asPuzzle(position);
  const words = withAnswer
    ? t('answerIs', { skill: t(skill ?? 'soundMoves'), columns: either(columns) })
    : t(`task-${skill ?? 'own'}`, { name: t('rival') });
  return (
    <figure>
      <figcaption>
        <b>{number}.</b> {words}
      </figcaption>
      <BoardPicture coins={board} {...(withAnswer && drawn)} label={describe(texts, board)} />
    </figure>
  );
}

export const puzzleSheets: SheetMaker = (choices, texts) => {
  const { t } = texts;
  const { skill, puzzles, key } = choices;
  const rules = choices.rules as Rules;
  const { games, warnings } =
    skill === 'own' ? ownMoves(puzzles, rules) : { games: ladderMoves(choices, rules), warnings: [] };
  const items = games.map((moves, at): Item => {
    const position = parsePosition(moves, rules);
    return { number: at + 1, position, solution: solutionOf(position) };
  });
  const title = t(skill === 'mixed' ? 'puzzles' : (skill as 'own'));
  const sheet = (group: Item[], withAnswers: boolean): VNode => (
    <Sheet texts={texts} kind="puzzles">
      {withAnswers ? (
        <Heading title={t('answersTo', { title })} />
      ) : (
        <Heading title={title} beside={blank(t('name'))} />
      )}
      <p>
        <CoinPicture player={1} /> {withAnswers ? t('keyLegend') : t('drawYourCoin')} {t(rules)}.
      </p>
      <div class="six">{group.map((item) => figure(texts, item, withAnswers))}</div>
    </Sheet>
  );
  const groups = inGroups(items, A_PAGE);
  return {
    pages: [false, ...(key === 'yes' ? [true] : [])].flatMap((answers) => groups.map((group) => sheet(group, answers))),
    warnings,
  };
};

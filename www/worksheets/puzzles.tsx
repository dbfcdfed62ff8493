import { readPuzzleList } from '../../src/games/four-strength/coach/puzzle-list';
import type { Rules } from '../../src/games/four-strength/model/board';
import { parsePosition } from '../../src/games/four-strength/model/notation';
import { losesAnyway } from '../shared/solution';
import { questionPages } from './questions';
import type { SheetMaker } from './sheet';
import { ladderBoards, solved, type Solved } from './spread';

function ownBoards(typed: string, rules: Rules): { boards: Solved[]; warnings: string[] } {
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
  return { boards: games.filter((moves) => !lost.includes(moves)).map((moves) => solved(moves, rules)), warnings };
}

export const puzzleSheets: SheetMaker = (choices, texts) => {
  const { t } = texts;
  const { skill, level, puzzles } = choices;
  const rules = choices.rules as Rules;
  const { boards, warnings } =
    skill === 'own' ? ownBoards(puzzles, rules) : { boards: ladderBoards(skill, level, rules), warnings: [] };
  const pages = questionPages(choices, texts, boards, {
    title: t(skill === 'mixed' ? 'puzzles' : (skill as 'own')),
    instruction: t('drawYourCoin'),
    caption: (solution) => t(solution.gifts ? 'crossOutGift' : `task-${solution.skill ?? 'own'}`, { name: t('rival') }),
  });
  return { pages, warnings };
};

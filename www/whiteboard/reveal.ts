// What the whiteboard draws and says beyond its coins.
import type { BoardContents } from '../../src/board/contents';
import { isRefused, type Refused } from '../../src/core/errors';
import { winningPlaces } from '../../src/games/four-strength/coach/marks';
import type { Story } from '../../src/games/four-strength/coach/story';
import { columnOf, landingCell, rowOf, type Rules } from '../../src/games/four-strength/model/board';
import { parsePosition } from '../../src/games/four-strength/model/notation';
import { emptyPosition, type Position } from '../../src/games/four-strength/model/position';
import { drawnThreats, losesAnyway, solutionOf } from '../shared/solution';
import { answerInWords, type Texts } from '../shared/texts';
import { gameBehind } from './game-behind';
import { countOf, type Picture } from './picture';

export type Revealed = Partial<BoardContents> & { words: string };

export function whyNot({ t }: Texts, { refused }: Refused, { board }: Picture): string {
  return t(refused as 'noOrder', { stars: countOf(board, 1), rings: countOf(board, 2) });
}

export function revealThreats({ t }: Texts, { board }: Picture, rules: Rules): Revealed {
  const threats = ([1, 2] as const).flatMap((player) => winningPlaces({ ...emptyPosition(rules), board }, player));
  const sentences = threats.map(({ cell, player }) => t(`wins${player}`, { column: columnOf(cell), row: rowOf(cell) }));
  return { ...drawnThreats(threats), words: sentences.join(' ') || t('noThreats') };
}

/** For a game that was played to its end: the move that lost it, and the moves `before` it. */
export function revealTurningPoint(
  { moves, rules }: Position,
  { slips: [point] }: Story,
): { before: string; show(texts: Texts): Revealed } {
  if (!point) return { before: moves, show: ({ t }) => ({ words: t('noTurningPoint') }) };
  const { ply, column, better } = point;
  const before = moves.slice(0, ply - 1);
  const { board } = parsePosition(before, rules);
  return {
    before,
    show: ({ t, either }) => ({
      arrows: better.map((each) => landingCell(board, each)),
      words: t(point.saves ? 'lostAt' : 'slipAt', { ply, column, columns: either([...better].sort()) }),
    }),
  };
}

export function revealAnswer(texts: Texts, picture: Picture, rules: Rules): Revealed {
  const moves = gameBehind(picture, rules);
  if (isRefused(moves)) return { words: whyNot(texts, moves, picture) };
  const position = parsePosition(moves, rules);
  const solution = solutionOf(position);
  if (!solution.skill && losesAnyway(position)) return { words: texts.t('losesAnyway') };
  return { ...solution.drawn, words: answerInWords(texts, solution) };
}

// Numbered boards, six to a page, and their key.
import { h, type VNode } from '@stencil/core';
import { BoardPicture, CoinPicture } from '../../src/board/picture';
import { columnOf, rowOf, type Board, type Rules } from '../../src/games/four-strength/model/board';
import type { Choices } from '../shared/controls';
import { asPuzzle, type Solution } from '../shared/solution';
import { answerInWords, type Texts } from '../shared/texts';
import { blank, Heading, inGroups, Sheet } from './sheet';
import { A_PAGE, type Solved } from './spread';

/** What the pupil's pages say. */
interface Wording {
  title: string;
  instruction: string;
  caption: (solution: Solution) => VNode | string;
}

function describe({ t }: Texts, board: Board): string {
  const coins = board.flatMap((owner, cell) =>
    owner ? t('cell', { column: columnOf(cell), row: rowOf(cell), content: t(`side${owner}`) }) : [],
  );
  return coins.reverse().join('. ');
}

export function questionPages({ rules, key }: Choices, texts: Texts, boards: Solved[], wording: Wording): VNode[] {
  const { t } = texts;
  const { title, instruction, caption } = wording;
  const figure = ({ position, solution }: Solved, at: number, isKey: boolean): VNode => {
    const board = asPuzzle(position);
    return (
      <figure>
        <figcaption>
          <b>{at + 1}.</b> {isKey ? answerInWords(texts, solution) : caption(solution)}
        </figcaption>
        <BoardPicture coins={board} {...(isKey && solution.drawn)} label={describe(texts, board)} />
      </figure>
    );
  };
  const pages = (isKey: boolean): VNode[] =>
    inGroups(
      boards.map((board, at) => figure(board, at, isKey)),
      A_PAGE,
    ).map((figures) => (
      <Sheet texts={texts} kind="puzzles">
        {isKey ? <Heading title={t('answersTo', { title })} /> : <Heading title={title} beside={blank(t('name'))} />}
        <p>
          <CoinPicture player={1} /> {isKey ? t('keyLegend') : instruction} {t(rules as Rules)}.
        </p>
        <div class="six">{figures}</div>
      </Sheet>
    ));
  return [...pages(false), ...(key === 'yes' ? pages(true) : [])];
}

import { CELLS, EMPTY_BOARD, type Rules } from '../../src/games/four-strength/model/board';
import { boardPicture, coinPicture } from '../shared/board-picture';
import { create } from '../shared/page';
import { heading, page, type SheetMaker } from './sheet';

/** A blank board, and 21 coins for each player that fit its places. */
export const boardSheets: SheetMaker = ({ rules }, texts) => {
  const { t } = texts;
  const coins = Array.from({ length: CELLS }, (_, at) => coinPicture(at < CELLS / 2 ? 1 : 2));
  return {
    pages: [
      page(
        texts,
        'blank-board',
        heading(t('title')),
        create('p', {}, `${t('paperRules')} ${t(rules as Rules)}.`),
        boardPicture({ board: EMPTY_BOARD }, t('board')),
      ),
      page(texts, 'cut-outs', heading(t('cutOutCoins')), create('div', {}, ...coins)),
    ],
  };
};

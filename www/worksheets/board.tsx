import { h } from '@stencil/core';
import { BoardPicture, CoinPicture } from '../../src/board/picture';
import { CELLS, EMPTY_BOARD, type Rules } from '../../src/games/four-strength/model/board';
import { Heading, Sheet, type SheetMaker } from './sheet';

/** A blank board, and 21 coins for each player that fit its places. */
export const boardSheets: SheetMaker = ({ rules }, texts) => {
  const { t } = texts;
  const coins = Array.from({ length: CELLS }, (_, at) => <CoinPicture player={at < CELLS / 2 ? 1 : 2} />);
  return {
    pages: [
      <Sheet texts={texts} kind="blank-board">
        <Heading title={t('title')} />
        <p>{`${t('paperRules')} ${t(rules as Rules)}.`}</p>
        <BoardPicture coins={EMPTY_BOARD} label={t('board')} />
      </Sheet>,
      <Sheet texts={texts} kind="cut-outs">
        <Heading title={t('cutOutCoins')} />
        <div>{coins}</div>
      </Sheet>,
    ],
  };
};

import type { Texts } from '../../../platform/translate';
import { commonEn } from '../../../ui/locales/en';

export const en = {
  ...commonEn,
  title: 'Four Strength',
  player1: 'Player 1',
  player2: 'Player 2',
  turn: '{name}, your turn',
  won: '{name} wins!',
  tie: 'It is a tie!',
  board: 'Board',
  cell: 'Column {column}, row {row}: {content}',
  empty: 'empty',
  coin1: '{name}, star coin',
  coin2: '{name}, ring coin',
  winningCoin: '{coin}, in the winning line',
  lastCoin: '{coin}, last move',
  dropped: '{name} played column {column}, row {row}.',
  full: 'That column is full. Try another one.',
  diagonal: 'Nice diagonal! But in this game only across and up count.',
  rules: 'Rules',
  straight: 'Four across or up',
  classic: 'Four across, up or diagonal',
  nextGame: 'This game stays as it began. Your choice starts with the next game.',
  helpDrop: 'Take turns. Tap a column to drop your coin. {name} has the stars and starts.',
  helpAcross: 'Get four of your coins in a row across to win.',
  helpUp: 'Four going up wins too.',
  helpDiagonal: 'Four in a diagonal wins too.',
  helpNoDiagonal: 'A diagonal does not win in this game.',
  helpTie: 'If the board is full and nobody has won, it is a tie.',
  helpKeys: 'On a keyboard, use the arrows and Enter, or press 1 to 7.',
  scoreWins: 'Games won by {name}: {count}',
  scoreTies: 'Number of times the game was a tie: {count}',
  scoreCanceled: 'Number of times the game was canceled: {count}',
};

export type TextKey = keyof typeof en;

/** Every text that the game shows or speaks. */
export type Strings = Texts<TextKey>;

import { CODE_PROBLEMS } from '../../core/text-code';

/** The texts that every game shows. */
export const commonEn = {
  help: 'Help',
  scores: 'Scores',
  settings: 'Settings',
  close: 'Close',
  newGame: 'New game',
  cancelGame: 'Cancel game',
  cancelAsk: 'Cancel this game?',
  cancelWhy: 'Nobody wins. It counts as a canceled game.',
  cancelYes: 'Yes, cancel',
  cancelNo: 'Keep playing',
  canceled: 'Game canceled',
  reset: 'Reset scores',
  resetAsk: 'Reset the scores?',
  resetWhy: 'They all go back to 0.',
  resetYes: 'Yes, reset',
  resetNo: 'Keep them',
  sound: 'Sound',
  on: 'On',
  off: 'Off',
  notSaved: 'This game is not being saved. You can still play.',
  damaged: 'Part of your save could not be opened.',
  who: 'Who is playing?',
  cat: 'Cat',
  fish: 'Fish',
  sun: 'Sun',
  moon: 'Moon',
  tree: 'Tree',
  boat: 'Boat',
  house: 'House',
  heart: 'Heart',
  crown: 'Crown',
  code: 'Save code',
  codeOut: 'This code takes your game to another device.',
  codeIn: 'Have a code? Put it here.',
  copy: 'Copy',
  copied: 'Copied',
  load: 'Open code',
  loadAsk: 'Open this code?',
  loadWhy: 'It replaces the game and scores here.',
  loadYes: 'Yes, replace',
  loadNo: 'Keep them',
  ...CODE_PROBLEMS,
  hint: 'Hint',
};

export type CommonKey = keyof typeof commonEn;

/** The texts of every game for two. */
export const twoPlayersEn = {
  player1: 'Player 1',
  player2: 'Player 2',
  turn: '{name}, your turn',
  won: '{name} wins!',
  tie: 'It is a tie!',
  scoreWins: 'Games won by {name}: {count}',
  scoreTies: 'Number of times the game was a tie: {count}',
  scoreCanceled: 'Number of times the game was canceled: {count}',
  opponent: 'Play with',
  human: 'A friend',
  computer: 'The computer',
  thinking: '{name} is thinking…',
};

export type TwoPlayersKey = keyof typeof twoPlayersEn;

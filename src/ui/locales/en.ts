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
};

export type CommonKey = keyof typeof commonEn;

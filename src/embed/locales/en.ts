/** The texts of the page around an embedded game. */
export const en = {
  fullScreen: 'Full screen',
  leaveFullScreen: 'Leave full screen',
  finish: { one: 'Finish {count} game', other: 'Finish {count} games' },
  win: { one: 'Win {count} game', other: 'Win {count} games' },
  puzzles: { one: 'Solve {count} puzzle', other: 'Solve {count} puzzles' },
  lessons: { one: 'Finish {count} lesson', other: 'Finish {count} lessons' },
  progress: '{goal}: {done} of {total}',
  complete: '{goal}: done!',
  noLms: 'No course found. You can play, but nothing is saved.',
  browsing: 'This is a preview. Nothing is saved.',
  failing: 'Your work is not reaching school. Tell your teacher.',
  sending: 'Sending your work…',
  notSent: 'Not sent yet. Keep this page open.',
  damaged: 'Your old work could not be opened.',
  superseded: 'This is open in another window. Play there, or load this page again.',
  handIn: 'Hand in',
  handedIn: 'Handed in! You can close this page.',
  notHandedIn: 'That did not work. Try again.',
};

export type PageKey = keyof typeof en;

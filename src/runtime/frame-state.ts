/** The frame's own state, the same for every game. */
export interface FrameState {
  /** The page or question that lies over the play area, if any. */
  page: string;
  /** The page that is sliding away. */
  leaving: string;
  /** The button that gets the focus back. Safari does not focus a pressed button, so it has to be named. */
  opener: string;
  /** What the screen reader hears. A new `id` makes it repeat the same words. */
  speech: { id: number; text: string };
  /** Counts the events that earn confetti. */
  cheers: number;
  /** "Who is playing?" is asked again: `now`, over all that she had open, or `soon`, once she has enjoyed her goal. */
  asksAgain?: 'now' | 'soon';
  /** The box is too small to play in. */
  tiny: boolean;
  /** `expanded` fills the screen or the window, and `stuck` found no way to. */
  size: 'given' | 'expanded' | 'stuck';
  /** The save as it was before a code replaced it, for one Undo. */
  replacedCode?: string;
  /** The code being entered, and the key of what was last said about it. */
  draft: { text: string; message?: string };
}

export const BLANK_FRAME: FrameState = {
  page: '',
  leaving: '',
  opener: '',
  speech: { id: 0, text: '' },
  cheers: 0,
  tiny: false,
  size: 'given',
  draft: { text: '' },
};

export function withPage(frame: FrameState, page: string, opener: string = page): FrameState {
  return { ...frame, page, leaving: '', opener: frame.page ? frame.opener : opener };
}

export function withoutPage(frame: FrameState): FrameState {
  return frame.page ? { ...frame, page: '', leaving: frame.page } : frame;
}

/** Closes the page for something that was chosen on it, so the focus goes on to the play area. */
export function backToPlay(frame: FrameState): FrameState {
  return { ...withoutPage(frame), opener: '' };
}

export function withWhoAsked(frame: FrameState, asked: boolean): FrameState {
  return { ...frame, asksAgain: asked ? 'now' : undefined, opener: frame.page && frame.opener };
}

export function withSpeech(frame: FrameState, sentences: (string | false | undefined)[]): FrameState {
  const ended = sentences.flatMap((text) => (!text ? [] : /[.!?؟…]$/.test(text) ? text : `${text}.`));
  return { ...frame, speech: { id: frame.speech.id + 1, text: ended.join(' ') } };
}

/** `promised`: the player said "true" while the browser was offline. It is believed, and a copy is kept all the same. */
export type Delivery = 'arrived' | 'promised' | 'failed';

/** The page of a player that reads the pupil's record once, and so never learns of her work on another device. */
export interface ReadOncePage {
  /** When the pupil was last at this page, or 0 if it must not be played in. It outlasts a reload of the frame. */
  touchedAt: number;
  /** Loads the player again, with the record as it is now. */
  enterAfresh(): void;
}

/** Where one player departs from plain SCORM. */
export interface Habits {
  /** Runs a commit, and finds out what became of its data. */
  deliver(commit: () => boolean): Promise<Delivery>;
  /** Another text with the same meaning, for a player that never sends a value twice. */
  synonymOf?(name: string, text: string): string | undefined;
  /** A value as it was meant, if the LMS was left with its synonym. */
  meant?(name: string, text: string): string;
  /** A reload of the frame makes it forget the interactions that it has sent, until a field of each is set again. */
  forgetsInteractions?: boolean;
  /** An id that many pupils share. */
  guest?: string;
  page?: ReadOncePage;
}

export function plainHabits({ navigator }: Window): Habits {
  return { deliver: async (commit) => (!commit() ? 'failed' : navigator.onLine ? 'arrived' : 'promised') };
}

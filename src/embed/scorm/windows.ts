import { isObject } from '../../core/json';
import { isWork, type Work } from './work';

/** Joins a channel between the windows of one browser. Returns a function that posts to the others. */
export type OpenChannel = (name: string, onMessage: (message: unknown) => void) => (message: object) => void;

export interface OpenWindow {
  /** Sorts in the order in which windows were opened. */
  visit: string;
  /** Stops writing for good, and gives up its work. */
  standDown(): Work | undefined;
  inherit(work: Work): void;
}

/** Of the windows that show one pupil's activity, only the newest goes on. It inherits the work of the others. */
export function takeOver(openChannel: OpenChannel, name: string, window: OpenWindow): void {
  const post = openChannel(name, (message) => {
    if (!isObject(message)) return;
    const { opened, heir, work } = message;
    if (typeof opened === 'string' && opened > window.visit) post({ heir: opened, work: window.standDown() });
    if (heir === window.visit && isWork(work)) window.inherit(work);
  });
  post({ opened: window.visit });
}

import type { Words } from '../pupils';
import type { Scene } from '../scene';
import type { Intent, Visit } from '../visit';

/** All that the lounge's views are given. */
export interface LoungeView {
  visit: Visit;
  scene: Scene;
  t: Words;
  send: (intent: Intent) => void;
}

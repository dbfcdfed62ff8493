import load from 'isolated:four-strength/thoughts';
import { Thinker } from '../../platform/thinker';

/** Shared by all the elements of a page. */
export const thinker = new Thinker(load);

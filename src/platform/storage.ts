import type { SaveStorage } from '../core/saved-record';

// Merely naming localStorage throws in a sandboxed frame, so it is looked up on each call.
export const LOCAL_STORAGE: SaveStorage = {
  getItem: (key) => localStorage.getItem(key),
  setItem: (key, value) => localStorage.setItem(key, value),
};

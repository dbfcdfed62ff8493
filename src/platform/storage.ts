import type { InstantStorage } from '../core/saved-record';

// Merely naming localStorage throws in a sandboxed frame, so it is looked up on each call.
export const LOCAL_STORAGE: InstantStorage = {
  getItem: (key) => localStorage.getItem(key),
  setItem: (key, value) => localStorage.setItem(key, value),
};

/** Has the browser ask before the page is closed, until the function that this returns is called. */
export function keepPageOpen(): () => void {
  const ask = (event: BeforeUnloadEvent): void => {
    event.preventDefault();
    // Chrome before 119 looks only at this.
    event.returnValue = true;
  };
  addEventListener('beforeunload', ask);
  return () => removeEventListener('beforeunload', ask);
}

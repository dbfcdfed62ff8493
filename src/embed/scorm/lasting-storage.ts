import { hasExpired, type WorkStorage } from './unsent-work';

const DATABASE = 'four-strength-scorm';
const STORE = 'unsent';
/** A browser may never answer, and the game must not wait for ever. */
const PATIENCE_MS = 2000;

function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = (): void => resolve(request.result);
    request.onerror = (): void => reject(request.error);
  });
}

async function open(): Promise<WorkStorage> {
  const request = indexedDB.open(DATABASE);
  request.onupgradeneeded = (): unknown => request.result.createObjectStore(STORE);
  const database = await resultOf(request);
  const found = database.transaction(STORE).objectStore(STORE);
  const [keys, texts] = await Promise.all([resultOf(found.getAllKeys()), resultOf<string[]>(found.getAll())]);
  const items = new Map(keys.map((key, index) => [key as string, texts[index]]));

  const write = (key: string, text?: string): void => {
    if (text === items.get(key)) return;
    const transaction = database.transaction(STORE, 'readwrite');
    if (text === undefined) transaction.objectStore(STORE).delete(key);
    else transaction.objectStore(STORE).put(text, key);
    // Otherwise it waits for this page to hear back, and the page may be closing.
    transaction.commit();
    if (text === undefined) items.delete(key);
    else items.set(key, text);
  };
  // Any pupil's visit clears what has expired, since its owner may never come back.
  for (const [key, text] of items) if (hasExpired(text, Date.now())) write(key);
  return { getItem: (key) => items.get(key) ?? null, setItem: write, removeItem: (key) => write(key) };
}

/** A storage that outlasts the tab, if the browser allows one. Not localStorage, which Moodle clears at each login. */
export function openLastingStorage(): Promise<WorkStorage | undefined> {
  const tooLate = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  return Promise.race([open().catch(() => undefined), tooLate]);
}

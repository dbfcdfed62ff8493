declare module 'isolated:four-strength/thoughts' {
  /** Holds all the code that it needs, so its text can be run in a worker. See scripts/build/isolate.ts. */
  // eslint-disable-next-line @typescript-eslint/consistent-type-imports -- an ambient module cannot import by path
  export default function load(): typeof import('./thoughts');
}

/** For what a browser may refuse: storage that is blocked or full, or a window of another origin. */
export function attempt<Value>(use: () => Value): Value | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

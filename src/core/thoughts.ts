/** A game's searches, by name. Each pauses often, so that it can also run between a page's frames. */
export type Searches = Record<string, (...args: never[]) => Generator<void, unknown, void>>;

export type Found<Run> = Run extends (...args: never[]) => Generator<void, infer Value, void> ? Value : never;

export type Search<All extends Searches> = <Name extends keyof All & string>(
  name: Name,
  ...args: Parameters<All[Name]>
) => Found<All[Name]>;

/** Something that runs a game's searches. */
export interface Searcher<All extends Searches> {
  /** At once, for a search that is known to be tiny. */
  now: Search<All>;
  /** In the background. Returns a function that cancels the answer. */
  ask(name: keyof All & string, args: unknown[], answer: (found: never) => void): () => void;
}

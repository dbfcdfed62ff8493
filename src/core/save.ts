import type { Game, GameTypes } from './game';
import { matchCodec, type Match } from './match';
import { progressCodec, scoresCodec } from './migrate';
import { preferencesCodec, type Preferences } from './preferences';
import type { Rows } from './rows';
import { SavedRecord, type Codec, type InstantStorage, type SaveProblem } from './saved-record';
import type { Tally } from './tally';

export const NO_STORAGE: InstantStorage = { getItem: () => null, setItem: () => {} };

/** Everything kept for one learner in one activity. Records lie apart, so damage costs only one. */
export class Save<T extends GameTypes> {
  readonly match: SavedRecord<Match<T>>;
  readonly scores: SavedRecord<Tally>;
  readonly preferences: SavedRecord<Preferences>;
  readonly progress: SavedRecord<Rows>;
  /** In the order they are written. A finished match goes first: its score can be redone from it. */
  readonly records: SavedRecord<unknown>[] = [];
  /** True once an unreadable record has been set aside. */
  damaged = false;

  constructor(
    game: Game<T>,
    readonly storage: InstantStorage,
    readonly name: string,
    readonly sharedName?: string,
  ) {
    this.match = this.addRecord('match', matchCodec(game));
    this.scores = this.addRecord('scores', scoresCodec(game));
    this.preferences = this.addRecord('preferences', preferencesCodec);
    this.progress = this.addRecord('progress', progressCodec);
  }

  /** Why some part is not being saved, if it is not. */
  get blocked(): SaveProblem | undefined {
    return this.records.find((record) => record.blocked)?.blocked;
  }

  read(): void {
    for (const record of this.records) record.read();
  }

  flush(): void {
    for (const record of this.records) record.flush();
  }

  private addRecord<Value>(kind: string, codec: Codec<Value>): SavedRecord<Value> {
    const sharedKey = this.sharedName && `${this.sharedName}:${kind}`;
    const record = new SavedRecord(this.storage, `${this.name}:${kind}`, codec, () => (this.damaged = true), sharedKey);
    this.records.push(record);
    return record;
  }
}

import type { DuelView, Message, Refusal, Seat, ServerEvent, Terms } from '../protocol/messages';
import type { LoungeGame } from '../protocol/vocabulary';
import type { Bucket } from './bucket';

/** Time, chance and settings, given from outside so that a test can hold them. */
export interface World {
  now(): number;
  random(): number;
  blackoutMs: number;
}

/** Someone's open connection. */
export interface Line {
  send(event: ServerEvent): void;
  close(): void;
}

export interface Pupil {
  id: number;
  token: string;
  game: LoungeGame;
  line?: Line;
  /** When the line dropped. */
  awaySince: number;
  duel?: Duel;
  chat: Bucket;
  challenges: Bucket;
}

/** The rules of one game between two seats. */
export interface Referee {
  /** Null for a tie; undefined while the game goes on. */
  readonly winner?: Seat | null;
  play(seat: Seat, message: Message): Refusal | undefined;
  view(seat: Seat): DuelView['play'];
  /** True if time has changed anything. */
  tick?(): boolean;
  disarm?(): void;
}

export class Duel {
  private quitter?: Seat;

  constructor(
    private readonly id: number,
    readonly pupils: Pupil[],
    private readonly terms: Terms,
    readonly referee: Referee,
  ) {}

  get result(): DuelView['result'] {
    const { winner } = this.referee;
    if (this.quitter !== undefined) return { winner: (1 - this.quitter) as Seat, forfeit: true };
    return winner === undefined ? undefined : { winner, forfeit: false };
  }

  play(pupil: Pupil, message: Message): Refusal | undefined {
    const refusal = this.result ? 'not-now' : this.referee.play(this.seatOf(pupil), message);
    // After a refusal, the sender's screen may be ahead of the truth.
    this.tell(refusal ? [pupil] : this.pupils);
    return refusal;
  }

  leave(pupil: Pupil): void {
    if (!this.result) this.quitter = this.seatOf(pupil);
    pupil.duel = undefined;
    pupil.line?.send({ type: 'duel', view: null });
    this.tell();
  }

  tell(pupils: Pupil[] = this.pupils): void {
    for (const pupil of pupils.filter(({ duel }) => duel === this)) {
      const seat = this.seatOf(pupil);
      const other = this.pupils[1 - seat];
      const { id, terms, result } = this;
      pupil.line?.send({
        type: 'duel',
        view: { id, terms, seat, opponent: other.id, opponentAway: !other.line, result, play: this.referee.view(seat) },
      });
    }
  }

  private seatOf(pupil: Pupil): Seat {
    return this.pupils.indexOf(pupil) as Seat;
  }
}

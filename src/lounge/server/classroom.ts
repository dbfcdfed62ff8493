import { randomUUID } from 'node:crypto';
import { LIMITS, RATES } from '../protocol/limits';
import type { Join, Message, Notice, Refusal, Switches, Terms } from '../protocol/messages';
import type { Phrase } from '../protocol/vocabulary';
import { Bucket } from './bucket';
import { Duel, type Line, type Pupil, type World } from './duel';
import { FourReferee } from './four-duel';
import { RaceReferee } from './race-duel';

interface Challenge {
  from: Pupil;
  to: Pupil;
  terms: Terms;
  until: number;
}

function isPlaying({ duel }: Pupil): boolean {
  return !!duel && !duel.result;
}

/** One class: its pupils, their challenges and their games. It knows nothing of sockets or of any other class. */
export class Classroom {
  private readonly switches: Switches = { locked: false, chat: true, weapons: true };
  private readonly pupils = new Set<Pupil>();
  private readonly teachers = new Set<Line>();
  private readonly challenges = new Set<Challenge>();
  private readonly removedTokens = new Set<string | undefined>();
  /** Those who were away too long, by token. They lost their game, but not their name or their place in a locked class. */
  private readonly absent = new Map<string | undefined, Pupil>();
  private lastPupil = 0;
  private lastDuel = 0;
  private rosterChanged = false;

  constructor(
    private readonly world: World,
    private readonly onClose: () => void,
  ) {}

  hasToken(token: string | undefined): boolean {
    return this.absent.has(token) || [...this.pupils].some((pupil) => pupil.token === token);
  }

  /** The caller has checked the teacher's secret. */
  admitTeacher(line: Line): void {
    this.teachers.add(line);
    this.rosterChanged = true;
  }

  admit(line: Line, { token, game }: Join): Refusal | undefined {
    let pupil = [...this.pupils].find((other) => other.token === token);
    if (!pupil) {
      if (this.removedTokens.has(token)) return 'removed';
      if (!game) return 'not-allowed';
      if (this.switches.locked && !this.absent.has(token)) return 'class-locked';
      if (this.pupils.size >= LIMITS.pupils) return 'class-full';
      pupil = this.absent.get(token) ?? {
        id: ++this.lastPupil,
        token: randomUUID(),
        game,
        awaySince: 0,
        chat: new Bucket(RATES.chat),
        challenges: new Bucket(RATES.challenges),
      };
      this.absent.delete(token);
      this.pupils.add(pupil);
    }
    const old = pupil.line;
    pupil.line = line;
    old?.send({ type: 'bye', code: 'replaced' });
    old?.close();
    line.send({ type: 'welcome', id: pupil.id, token: pupil.token });
    if (pupil.duel) pupil.duel.tell();
    else line.send({ type: 'duel', view: null });
    this.rosterChanged = true;
    return undefined;
  }

  /** A pupil who did not mean to go keeps their place for a while. */
  lose(line: Line, meant: boolean): void {
    this.teachers.delete(line);
    const pupil = this.pupilOn(line);
    if (!pupil) return;
    pupil.line = undefined;
    pupil.awaySince = this.world.now();
    this.endChallenge(pupil, 'withdrawn');
    if (meant) this.dismiss(pupil);
    pupil.duel?.tell();
    this.rosterChanged = true;
  }

  handle(line: Line, message: Message): Refusal | undefined {
    if (message.type === 'remove' || message.type === 'switch' || message.type === 'close') {
      return this.teachers.has(line) ? this.obeyTeacher(message) : 'not-allowed';
    }
    const pupil = this.pupilOn(line);
    if (!pupil) return 'not-allowed';
    if (message.type === 'challenge') return this.challenge(pupil, message.to, message.terms);
    if (message.type === 'answer') return this.answer(pupil, message.from, message.accept);
    if (message.type === 'say') return this.say(pupil, message.phrase);
    if (message.type === 'withdraw' || message.type === 'quit') {
      this.endChallenge(pupil, 'withdrawn');
      if (message.type === 'quit') pupil.duel?.leave(pupil);
      this.rosterChanged = true;
      return undefined;
    }
    const refusal = pupil.duel ? pupil.duel.play(pupil, message) : 'not-now';
    this.rosterChanged ||= !refusal && !isPlaying(pupil);
    return refusal;
  }

  /** Lets time pass, and sends the roster if it has changed: once, however many changes there were. */
  tick(): void {
    const now = this.world.now();
    for (const { from, until } of this.challenges) if (now >= until) this.endChallenge(from, 'expired');
    for (const pupil of this.pupils) {
      if (!pupil.line && now >= pupil.awaySince + LIMITS.rejoinMs) {
        this.dismiss(pupil);
        this.absent.set(pupil.token, pupil);
      }
      if (isPlaying(pupil) && pupil.duel!.referee.tick?.()) pupil.duel!.tell();
    }
    if (!this.rosterChanged) return;
    this.rosterChanged = false;
    const pupils = [...this.pupils].map((pupil) => ({ id: pupil.id, game: pupil.game, busy: !this.isFree(pupil) }));
    for (const line of this.teachers) line.send({ type: 'class', view: { ...this.switches, pupils } });
    for (const pupil of this.pupils) {
      const open = this.challengeOf(pupil);
      const challenge = open && { from: open.from.id, to: open.to.id, terms: open.terms };
      pupil.line?.send({ type: 'class', view: { ...this.switches, pupils, challenge } });
    }
  }

  sayGoodbye(code: Refusal): void {
    for (const line of [...this.teachers, ...[...this.pupils].map((pupil) => pupil.line)])
      line?.send({ type: 'bye', code });
  }

  get hasGames(): boolean {
    return [...this.pupils].some(isPlaying);
  }

  private obeyTeacher(message: Message): undefined {
    if (message.type === 'close') this.onClose();
    if (message.type === 'switch') this.switches[message.name] = message.on;
    for (const pupil of this.pupils) {
      if (message.type === 'remove' && message.id === pupil.id) {
        const { line } = pupil;
        this.removedTokens.add(pupil.token);
        this.dismiss(pupil);
        line?.send({ type: 'bye', code: 'removed' });
        line?.close();
      } else if (!this.switches.weapons) {
        pupil.duel?.referee.disarm?.();
        pupil.duel?.tell([pupil]);
      }
    }
    this.rosterChanged = true;
  }

  private challenge(from: Pupil, id: number, terms: Terms): Refusal | undefined {
    const to = [...this.pupils].find((pupil) => pupil.id === id);
    if (!to || to === from || [from, to].some(({ game }) => (game === 'four-strength') !== (terms.kind === 'four')))
      return 'not-now';
    if (terms.kind !== 'four' && terms.weapons && !this.switches.weapons) return 'switched-off';
    const crossed = this.challengeOf(from);
    // Two who challenge each other on the same terms have agreed. Otherwise the first challenge stands.
    if (crossed?.from === to && JSON.stringify(crossed.terms) === JSON.stringify(terms))
      return this.answer(from, id, true);
    if (!this.isFree(from) || !this.isFree(to)) return 'busy';
    if (!from.challenges.take()) return 'too-fast';
    this.challenges.add({ from, to, terms, until: this.world.now() + LIMITS.challengeMs });
    this.rosterChanged = true;
    return undefined;
  }

  private answer(pupil: Pupil, id: number, accept: boolean): Refusal | undefined {
    const challenge = this.challengeOf(pupil);
    if (challenge?.to !== pupil || challenge.from.id !== id) return 'not-now';
    this.endChallenge(pupil, accept ? undefined : 'declined');
    if (!accept) return undefined;

    const { from, terms } = challenge;
    const referee =
      terms.kind === 'four'
        ? new FourReferee(terms.rules)
        : new RaceReferee({ ...terms, weapons: terms.weapons && this.switches.weapons }, this.world);
    // In a rematch, the one who went second starts.
    const seats = from.duel && from.duel === pupil.duel ? [...from.duel.pupils].reverse() : [from, pupil];
    from.duel = pupil.duel = new Duel(++this.lastDuel, seats, terms, referee);
    pupil.duel.tell();
    return undefined;
  }

  private say(pupil: Pupil, phrase: Phrase): Refusal | undefined {
    if (!this.switches.chat) return 'switched-off';
    if (!pupil.chat.take()) return 'too-fast';
    // In a game, the opponent hears it. In the lounge, everyone there does.
    for (const other of this.pupils)
      if (other.duel === pupil.duel) other.line?.send({ type: 'said', from: pupil.id, phrase });
    return undefined;
  }

  private endChallenge(pupil: Pupil, notice?: Notice): void {
    const challenge = this.challengeOf(pupil);
    if (!challenge) return;
    this.challenges.delete(challenge);
    for (const side of [challenge.from, challenge.to]) {
      if (notice === 'expired' || (notice && side !== pupil)) side.line?.send({ type: 'notice', notice });
    }
    this.rosterChanged = true;
  }

  private dismiss(pupil: Pupil): void {
    this.endChallenge(pupil, 'withdrawn');
    pupil.line = undefined;
    pupil.duel?.leave(pupil);
    this.pupils.delete(pupil);
    this.rosterChanged = true;
  }

  private isFree(pupil: Pupil): boolean {
    return !!pupil.line && !isPlaying(pupil) && !this.challengeOf(pupil);
  }

  private challengeOf(pupil: Pupil): Challenge | undefined {
    return [...this.challenges].find(({ from, to }) => from === pupil || to === pupil);
  }

  private pupilOn(line: Line): Pupil | undefined {
    return [...this.pupils].find((pupil) => pupil.line === line);
  }
}

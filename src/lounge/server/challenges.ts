import type { Notice, Refusal } from '../protocol/events';
import { LIMITS, RATES } from '../protocol/limits';
import type { Terms } from '../protocol/messages';
import { BucketsOf } from './bucket';
import type { Pupil } from './class-state';
import type { Duels } from './duels';
import type { Roster } from './roster';
import type { World } from './world';

interface Challenge {
  from: Pupil;
  to: Pupil;
  terms: Terms;
  until: number;
}

/** Pupils asking each other for a game. A challenge is short, so it is not saved. */
export class Challenges {
  private readonly open = new Set<Challenge>();
  private readonly buckets = new BucketsOf<Pupil>(RATES.challenges);

  constructor(
    private readonly roster: Roster,
    private readonly duels: Duels,
    private readonly world: World,
  ) {}

  of(pupil: Pupil): Challenge | undefined {
    return [...this.open].find(({ from, to }) => from === pupil || to === pupil);
  }

  isFree(pupil: Pupil): boolean {
    return this.roster.isHere(pupil) && !this.duels.isPlaying(pupil) && !this.of(pupil);
  }

  make(from: Pupil, id: number, terms: Terms): Refusal | undefined {
    const { switches, tournament } = this.roster.state;
    const to = this.roster.listed.find((pupil) => pupil.id === id);
    if (!to || to === from || ![from, to].every((pupil) => this.duels.suits(pupil, terms))) return 'not-now';
    if (tournament?.over === false || ('weapons' in terms && terms.weapons && !switches.weapons)) return 'switched-off';
    const crossed = this.of(from);
    // Two who challenge each other on the same terms have agreed. Otherwise the first challenge stands.
    if (crossed?.from === to && JSON.stringify(crossed.terms) === JSON.stringify(terms))
      return this.answer(from, id, true);
    if (!this.isFree(from) || !this.isFree(to)) return 'busy';
    if (!this.buckets.of(from).take()) return 'too-fast';
    this.open.add({ from, to, terms, until: this.world.now() + LIMITS.challengeMs });
    this.roster.untold = true;
    return undefined;
  }

  answer(pupil: Pupil, id: number, accept: boolean): Refusal | undefined {
    const challenge = this.of(pupil);
    if (challenge?.to !== pupil || challenge.from.id !== id) return 'not-now';
    this.end(pupil, accept ? undefined : 'declined');
    if (!accept) return undefined;
    const { from, terms } = challenge;
    // In a rematch, the one who went second starts.
    const startedLast = from.duel === pupil.duel && this.duels.of(from)?.pupils[0] === from.id;
    this.duels.start(startedLast ? [pupil, from] : [from, pupil], terms);
    return undefined;
  }

  end(pupil: Pupil, notice?: Notice): void {
    const challenge = this.of(pupil);
    if (!challenge) return;
    this.open.delete(challenge);
    for (const side of [challenge.from, challenge.to]) {
      if (notice === 'expired' || (notice && side !== pupil)) this.roster.send(side, { type: 'notice', notice });
    }
    this.roster.untold = true;
  }

  tick(): void {
    for (const { from, until } of this.open) if (this.world.now() >= until) this.end(from, 'expired');
  }
}

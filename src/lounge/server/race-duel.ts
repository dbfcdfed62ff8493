import { pick, shuffled } from '../../core/random';
import { FIGURE_IDS, figureOf } from '../../games/battle-tans/model/figures';
import { parsePoses } from '../../games/battle-tans/model/game';
import { makesFigure } from '../../games/battle-tans/model/outline';
import { onTable, shifted, START, type Pose } from '../../games/battle-tans/model/pieces';
import { LIMITS } from '../protocol/limits';
import type { Message, RaceTerms, RaceView, Refusal, Seat } from '../protocol/messages';
import { WEAPONS, type Weapon } from '../protocol/vocabulary';
import type { Referee, World } from './duel';

interface Racer {
  round: number;
  poses: Pose[];
  bangs: number;
  score: number;
  weapons: Weapon[];
}

/** Judges Fastest Puzzle and Match. Finishes count in the order that they arrive. */
export class RaceReferee implements Referee {
  winner?: Seat;
  private readonly puzzles: string[];
  private readonly racers: Racer[];
  private pause?: { taken: Seat; until: number };
  private effect?: { weapon: Weapon; on: Seat; until: number };

  constructor(
    private readonly terms: RaceTerms,
    private readonly world: World,
  ) {
    this.puzzles = [...new Set([...terms.puzzles, ...shuffled(FIGURE_IDS, world.random)])].slice(0, terms.count);
    const length = !terms.weapons ? 0 : terms.kind === 'match' ? 2 : terms.count;
    this.racers = [0, 1].map(() => ({
      round: 0,
      poses: START,
      bangs: 0,
      score: 0,
      weapons: Array.from({ length }, () => pick(WEAPONS, world.random)),
    }));
  }

  play(seat: Seat, message: Message): Refusal | undefined {
    if (message.type === 'weapon') return this.useWeapon(seat, message.index);
    if (message.type !== 'poses') return 'not-now';
    const racer = this.racers[seat];
    const poses = parsePoses(message.poses);
    if (!poses) return 'bad-message';
    // Sent just before the puzzle ended: no fault, but too late.
    if (message.round !== racer.round || this.pause) return undefined;
    racer.poses = poses;
    if (makesFigure(poses, figureOf(this.puzzles[racer.round]))) this.solved(seat);
    return undefined;
  }

  tick(): boolean {
    const { effect, pause } = this;
    const now = this.world.now();
    if (effect && now >= effect.until) this.effect = undefined;
    if (pause && now >= pause.until) {
      this.pause = undefined;
      for (const racer of this.racers) Object.assign(racer, { round: racer.round + 1, poses: START });
    }
    return effect !== this.effect || pause !== this.pause;
  }

  disarm(): void {
    this.effect = undefined;
    for (const racer of this.racers) racer.weapons = [];
  }

  view(seat: Seat): RaceView {
    const { round, poses, bangs, weapons } = this.racers[seat];
    const { effect, terms } = this;
    const dark = effect?.weapon === 'blackout' && effect.on === seat;
    return {
      kind: 'race',
      round,
      puzzle: this.puzzles[round],
      poses,
      bangs,
      theirPoses: terms.live && !dark ? this.racers[1 - seat].poses : undefined,
      scores: this.racers.map(({ score }) => score),
      taken: this.pause?.taken,
      weapons,
      effect: effect && { weapon: effect.weapon, on: effect.on },
    };
  }

  private solved(seat: Seat): void {
    const { kind, count } = this.terms;
    const racer = this.racers[seat];
    if (++racer.score === (kind === 'match' ? (count + 1) / 2 : count)) this.winner = seat;
    else if (kind === 'match') this.pause = { taken: seat, until: this.world.now() + LIMITS.betweenPuzzlesMs };
    else Object.assign(racer, { round: racer.round + 1, poses: START });
    if (this.pause || this.winner !== undefined) this.effect = undefined;
  }

  private useWeapon(seat: Seat, index: number): Refusal | undefined {
    const { now, random, blackoutMs } = this.world;
    const on = (1 - seat) as Seat;
    const [user, target] = [this.racers[seat], this.racers[on]];
    const weapon = user.weapons[index];
    if (!weapon || this.effect || this.pause) return 'not-now';
    user.weapons = user.weapons.filter((_, other) => other !== index);
    if (weapon === 'bang') {
      target.bangs++;
      target.poses = target.poses.map((pose, piece) =>
        onTable(piece, shifted(pose, [2 * random() - 1, 2 * random() - 1])),
      );
    } else {
      this.effect = { weapon, on, until: now() + (weapon === 'blackout' ? blackoutMs : 5000 + 5000 * random()) };
    }
    return undefined;
  }
}

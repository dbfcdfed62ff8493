import type { Played } from '../../../core/game';
import { randomFrom, type Random } from '../../../core/random';
import { otherPlayer } from '../../../core/two-players';
import { deal, FREE_KICKS, replace, type Card, type Cards } from './cards';
import {
  direction,
  facesShot,
  GOAL_LINE,
  linesToGoal,
  type Call,
  type Dice,
  type Fact,
  type Move,
  type Phase,
  type Playable,
  type State,
} from './state';

/** Works out one legal move on a copy of the state, noting each thing that happens. */
class Turn {
  readonly state: State;
  readonly facts: Fact[] = [];
  private readonly random: Random;

  constructor(before: State) {
    this.state = { ...before };
    this.random = randomFrom(before.seed);
  }

  play(move: Move): void {
    const { state } = this;
    if (move.startsWith('trade')) {
      this.changeCards((cards) => replace(cards, move.slice(6) as Card, this.random));
      this.call('trade');
      state.traded = true;
    } else {
      if (move === 'skip') this.skip();
      else if (move !== 'roll') this.playCard(move as Playable);
      else if (state.mode === 'junior') this.rollJunior();
      else this.run(Math.max(...this.roll()));
      this.end();
    }
    state.seed = this.random.seed;
  }

  private rollJunior(): void {
    const { state } = this;
    const [first, second] = this.roll();
    const doubles = first === second;
    if (facesShot(state)) {
      if (doubles) this.block(first + second);
      else this.score();
    } else if (state.player !== state.attacker) {
      this.intercept(doubles);
    } else if (doubles) {
      this.loseBall();
    } else if (this.run(Math.max(first, second))) {
      this.shoot('shot');
    }
  }

  private playCard(card: Playable): void {
    const { state } = this;
    this.facts.push({ type: 'card', card });
    this.changeCards((cards) =>
      card === 'free-kick' ? { ...cards, freeKicks: cards.freeKicks - 1 } : replace(cards, card, this.random),
    );
    const [first, second] = this.roll();
    const fumbled = first === 1 || second === 1;

    if (facesShot(state)) {
      this.block(first + second);
      if (fumbled) this.loseBall();
    } else if (state.player !== state.attacker) {
      this.intercept(!fumbled);
    } else if (card === 'shot-left' || card === 'shot-right') {
      if (this.run(first + second)) this.shoot(card);
      else this.loseBall();
    } else {
      const arrived = this.run(Math.max(first, second));
      if (fumbled) this.loseBall();
      else if (arrived) this.score();
    }
  }

  private skip(): void {
    if (facesShot(this.state)) this.score();
    else this.call('skip');
  }

  private roll(): Dice {
    const dice = [0, 0].map(() => 1 + Math.floor(this.random() * 6)) as Dice;
    this.facts.push({ type: 'dice', dice });
    return (this.state.dice = dice);
  }

  /** Moves the ball for the side that has it. True if it reached the goal line. */
  private run(lines: number): boolean {
    const { state } = this;
    const to = Math.max(-GOAL_LINE, Math.min(GOAL_LINE, state.ball + lines * direction(state.attacker)));
    this.facts.push({ type: 'run', from: state.ball, to });
    state.ball = to;
    state.phase = 'play';
    return linesToGoal(state) === 0;
  }

  private loseBall(call: Call = 'turnover'): void {
    this.state.attacker = otherPlayer(this.state.attacker);
    this.state.phase = 'play';
    this.call(call);
  }

  private intercept(succeeds: boolean): void {
    if (succeeds) this.loseBall('interception');
    else this.call('no-luck');
  }

  private shoot(phase: Phase): void {
    const { state } = this;
    state.phase = phase;
    this.call('shot');
    if (state.mode === 'junior' || state.cards[0].freeKicks + state.cards[1].freeKicks === FREE_KICKS) return;
    this.changeCards((cards) => ({ ...cards, freeKicks: cards.freeKicks + 1 }));
    this.call('free-kick');
  }

  private block(clearance: number): void {
    this.loseBall('block');
    this.run(clearance);
  }

  private score(): void {
    const { state } = this;
    state.goals = state.goals.map((goals, index) => goals + Number(index + 1 === state.attacker)) as State['goals'];
    Object.assign(state, { ball: 0, phase: 'kick-off', attacker: otherPlayer(state.attacker) });
    this.call('goal');
  }

  private end(): void {
    const { state } = this;
    state.traded = false;
    state.player = state.phase === 'kick-off' ? state.attacker : otherPlayer(state.player);
    if (++state.turns < state.halfTurns || facesShot(state)) return;
    if (state.half === 2) {
      state.over = true;
      return;
    }
    const cards = state.cards.map(({ freeKicks }) => deal(freeKicks, this.random));
    Object.assign(state, { half: 2, turns: 0, ball: 0, phase: 'kick-off', player: 2, attacker: 2, cards });
    this.call('half-time');
  }

  private call(call: Call): void {
    this.facts.push({ type: 'call', call });
  }

  private changeCards(change: (cards: Cards) => Cards): void {
    const { state } = this;
    state.cards = state.cards.map((cards, index) => (index + 1 === state.player ? change(cards) : cards));
  }
}

export function playTurn(before: State, move: Move): Played<State, Fact> {
  const turn = new Turn(before);
  turn.play(move);
  return { state: turn.state, facts: turn.facts };
}

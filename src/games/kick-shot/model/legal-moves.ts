import { CARDS, OFFENCE_CARDS, type Card, type Cards } from './cards';
import { facesShot, linesToGoal, SHOT_RANGE, type Move, type Playable, type State } from './state';

export const MOVES: Move[] = ['roll', ...CARDS, 'free-kick', ...CARDS.map((card) => `trade-${card}` as const), 'skip'];

export type CardRefusal = 'needs-ball' | 'needs-no-ball' | 'too-far' | 'no-shot' | 'needs-block' | 'wrong-side';
export type Refusal =
  CardRefusal | 'game-over' | 'must-roll' | 'must-choose' | 'not-in-hand' | 'already-traded' | 'has-usable-card';

/** All that the player to move may know: not the other hand, the decks or the dice to come. */
export type View = Pick<State, 'mode' | 'over' | 'player' | 'attacker' | 'phase' | 'ball' | 'traded'> &
  Pick<Cards, 'hand' | 'freeKicks'>;

export function viewOf({ mode, over, player, attacker, phase, ball, traded, cards }: State): View {
  const { hand = [], freeKicks = 0 } = cards[player - 1] ?? {};
  return { mode, over, player, attacker, phase, ball, traded, hand, freeKicks };
}

export function heldCards({ hand, freeKicks }: View): Playable[] {
  return [...hand, ...Array<Playable>(freeKicks).fill('free-kick')];
}

export function mustRoll({ mode, phase }: Pick<State, 'mode' | 'phase'>): boolean {
  return mode === 'junior' || phase === 'kick-off';
}

/** Why a held card cannot be played now; undefined if it can. */
export function cardRefusal(view: View, card: Playable): CardRefusal | undefined {
  const isBlock = card.startsWith('block');
  if (facesShot(view))
    return !isBlock ? 'needs-block' : card === view.phase.replace('shot', 'block') ? undefined : 'wrong-side';
  if (isBlock) return 'no-shot';
  if (card === 'free-kick') return undefined;
  const attacking = view.player === view.attacker;
  if (attacking !== (OFFENCE_CARDS as readonly Card[]).includes(card))
    return attacking ? 'needs-no-ball' : 'needs-ball';
  return card.startsWith('shot') && linesToGoal(view) > SHOT_RANGE ? 'too-far' : undefined;
}

export function refusalOf(view: View, move: Move): Refusal | undefined {
  if (view.over) return 'game-over';
  if (mustRoll(view)) return move === 'roll' ? undefined : 'must-roll';
  if (move === 'roll') return 'must-choose';
  if (move === 'skip') return undefined;
  const card = move.replace('trade-', '') as Playable;
  const held = heldCards(view);
  if (!held.includes(card)) return 'not-in-hand';
  if (card === move) return cardRefusal(view, card);
  if (view.traded) return 'already-traded';
  return held.some((other) => !cardRefusal(view, other)) ? 'has-usable-card' : undefined;
}

export function legalMoves(view: View): Move[] {
  return MOVES.filter((move) => !refusalOf(view, move));
}

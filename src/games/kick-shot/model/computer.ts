import { OFFENCE_CARDS, type Card } from './cards';
import { legalMoves, type View } from './legal-moves';
import { linesToGoal, type Move } from './state';

/** Two dice reach this far more often than not. */
const LIKELY_SHOT = 7;
/** From here a pass is likelier to score than a shot, which can be blocked. */
const TAP_IN = 5;

/** The computer's move. It is given a player's view and nothing else. */
export function computerMove(view: View): Move {
  const legal = legalMoves(view);
  const distance = linesToGoal(view);
  const shots: Move[] = ['shot-left', 'shot-right'];
  const passes: Move[] = ['pass', 'free-kick'];
  const attack = distance > TAP_IN && distance <= LIKELY_SHOT ? [...shots, ...passes] : [...passes, ...shots];
  const wishes: Move[] = ['roll', 'block-left', 'block-right', 'intercept', ...attack];

  // It trades from the kind that it has most of, and keeps cards for the part it is playing.
  const attacking = view.player === view.attacker;
  const spare = (card: Card): number =>
    view.hand.filter((other) => other === card).length +
    ((OFFENCE_CARDS as readonly Card[]).includes(card) === attacking ? 0 : 0.5);
  const trades = [...view.hand].sort((a, b) => spare(b) - spare(a)).map((card): Move => `trade-${card}`);
  return [...wishes, ...trades].find((move) => legal.includes(move)) ?? 'skip';
}

import { copyOf } from '../../core/json';
import { damageOf, extraMoveRefusal, MAX_HEALTH, sum, type Fact, type Fight } from './model/fight';
import { SWAPS } from './model/grid';
import type { GameState, Move, MoveDetail } from './public-types';

export function forecastOf(fight: Fight): GameState['forecast'] {
  const { taken, dealt } = damageOf(fight);
  return { player: sum(taken), boss: sum(dealt) };
}

export function publicState(fight: Fight, canceled?: boolean): GameState {
  const { grid, round, wait, health, energy, attack, defence, boss, skill } = fight;
  const status = canceled ? 'canceled' : fight.status;
  const moves: Move[] = extraMoveRefusal(fight) ? SWAPS : [...SWAPS, 'extra-move'];
  // A copy, so that a host cannot reach into the game.
  return copyOf({
    status,
    grid,
    round,
    wait,
    player: { health, maxHealth: MAX_HEALTH, energy, attack, defence },
    boss: { name: boss.name, health: fight.bossHealth, maxHealth: boss.health, skill },
    forecast: forecastOf(fight),
    legalMoves: status === 'playing' ? moves : [],
  });
}

export function outcomeOf(facts: Fact[]): Pick<MoveDetail, 'cleared' | 'battle'> {
  const cleared = { heart: 0, energy: 0, sword: 0, shield: 0 };
  for (const fact of facts) if (fact.type === 'clear') for (const cell of fact.cells) cleared[fact.fight.grid[cell]]++;
  const battle = facts.find(({ type }) => type === 'battle');
  return { cleared, battle: battle ? forecastOf(battle.fight) : null };
}

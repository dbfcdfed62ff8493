import type { Game } from '../../../core/game';
import { isObject } from '../../../core/json';
import { ALL_COLUMNS, RULES, type Rules } from './board';
import { drop, emptyPosition, winnerOf, type Fact, type Position } from './position';

export interface Setup {
  rules: Rules;
}

export interface FourStrengthTypes {
  setup: Setup;
  state: Position;
  move: number;
  fact: Fact;
}

export const fourStrength: Game<FourStrengthTypes> = {
  start: ({ rules }) => emptyPosition(rules),
  play: drop,
  outcome(position) {
    if (position.status === 'playing') return undefined;
    return position.status === 'tie' ? ['finished', 'ties'] : ['finished', 'won', `player${winnerOf(position)}`];
  },
  parseSetup(raw) {
    const rules = RULES.find((name) => isObject(raw) && raw.rules === name);
    return rules && { rules };
  },
  parseMove: (raw) => ALL_COLUMNS.find((column) => column === raw),
};

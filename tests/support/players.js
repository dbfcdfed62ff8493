/** Players are functions from (moves, rules) to a column. `engine` is `four-strength/engine`. */
export function playersOf({ stateOf, chooseMove }) {
  const wins = (moves, rules) => stateOf(moves, { rules }).status === 'won';
  return {
    level: (level, seed) => (moves, rules) => chooseMove(moves, { rules, level, seed }),

    /** Takes a win, blocks a win, and otherwise plays at random. */
    novice: (random) => (moves, rules) => {
      const open = stateOf(moves, { rules }).legalMoves;
      const threatened = (column) => open.some((other) => other !== column && wins(moves + other + column, rules));
      return (
        open.find((column) => wins(moves + column, rules)) ??
        open.find(threatened) ??
        open[Math.floor(random() * open.length)]
      );
    },

    match(first, second, rules) {
      let state = stateOf('', { rules });
      while (state.turn)
        state = stateOf(state.moves + (state.turn === 1 ? first : second)(state.moves, rules), { rules });
      return state;
    },
  };
}

/** Players are functions from (moves, rules) to a column. `engine` is `four-strength/engine`. */
export function playersOf({ stateOf, chooseMove }) {
  const wins = (moves, rules) => stateOf(moves, { rules }).status === 'won';
  const players = {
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

    /** The moves of seeded games that a novice lost to levels 3 to 5, moving first or second. */
    novicesLosses(count, rules, randomFrom) {
      const losses = [];
      for (let seed = 0; losses.length < count; seed++) {
        const pair = [players.novice(randomFrom(seed)), players.level(3 + (seed % 3), seed)];
        const { winner, moves } = players.match(...(seed % 2 ? pair.reverse() : pair), rules);
        if (winner === (seed % 2 ? 1 : 2)) losses.push(moves);
      }
      return losses;
    },
  };
  return players;
}

/** Plays a match between two functions from (view, legal moves) to a move. `model` has the model's exports. */
export function playMatch({ kickShot, viewOf, legalMoves, MOVES }, setup, players, watch) {
  let state = kickShot.start({ halfTurns: 30, ...setup });
  while (!state.over) {
    const view = viewOf(state);
    state = kickShot.play(state, MOVES.indexOf(players[state.player - 1](view, legalMoves(view)))).state;
    watch?.(state);
  }
  return state;
}

/** Plays any card that fits, trades any card if none does, and skips only when it must. */
export function randomCards(random) {
  return (_, legal) => legal[Math.floor(random() * Math.max(1, legal.length - 1))];
}

export function summary(matches) {
  const share = (test) => (100 * matches.filter(({ goals }) => test(...goals)).length) / matches.length;
  const goals = matches.reduce((sum, { goals }) => sum + goals[0] + goals[1], 0) / matches.length;
  return { first: share((a, b) => a > b), second: share((a, b) => a < b), draws: share((a, b) => a === b), goals };
}

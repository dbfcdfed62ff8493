/** Two simulated players, as functions from a fight to a move. `model` has the model's exports. */
export function fighters({
  matchBattle,
  SWAPS,
  EXTRA_MOVE,
  swapped,
  matchedCells,
  bestPlan,
  extraMoveRefusal,
  randomFrom,
  seedFrom,
  pick,
}) {
  const players = {
    /** Takes any match, wherever it is. */
    matcher(fight, random) {
      const matches = SWAPS.filter((swap) => matchedCells(swapped(fight.grid, swap)).length);
      return SWAPS.indexOf(pick(matches.length ? matches : SWAPS, random));
    },
    /** Follows the hint, which plans by columns, and buys a move when it can. */
    planner: (fight) => (extraMoveRefusal(fight) ? SWAPS.indexOf(bestPlan(fight).swap) : EXTRA_MOVE),
  };

  return function fight(player, boss, number) {
    const random = randomFrom(number);
    let state = matchBattle.start({ boss, seed: seedFrom(`${number}`) });
    while (state.status === 'playing') state = matchBattle.play(state, players[player](state, random)).state;
    return state;
  };
}

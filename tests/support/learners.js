// Simulated learners for Today's five. They share no formula with the game's ratings.

/** The chance of seeing each skill's answer among ten coins. More coins hide it, and a learner who sees nothing guesses. */
export const LEARNERS = {
  weak: { win: 0.7, block: 0.5, 'avoid-gift': 0.2, fork: 0.15, 'stop-fork': 0.1, 'win-in-three': 0.03 },
  middling: { win: 0.96, block: 0.88, 'avoid-gift': 0.6, fork: 0.55, 'stop-fork': 0.4, 'win-in-three': 0.2 },
  strong: { win: 0.995, block: 0.99, 'avoid-gift': 0.95, fork: 0.92, 'stop-fork': 0.85, 'win-in-three': 0.75 },
};

/**
 * Plays so many days, and gives each first try. `game` has the game's own functions, and `puzzleFor` turns an order
 * into a puzzle's number of coins and its share of right columns.
 */
export function playDays(game, sight, days, random, puzzleFor) {
  let rows = {};
  const tries = [];
  for (let count = 0; count < 5 * days; count++) {
    const place = (count % 5) + 1;
    const { skill, coins: ordered } = game.chooseOrder(rows, place, random);
    const { coins, rightShare } = puzzleFor({ skill, coins: ordered }, count);
    const right = random() < sight[skill] ** (coins / 10) || random() < rightShare;
    rows = game.withChance(
      game.withFirstTry(game.withRated(rows, { skill, coins }, right), right),
      skill,
      right,
      false,
    );
    tries.push({ skill, place, right });
  }
  return tries;
}

export const shareRight = (tries) => tries.filter(({ right }) => right).length / tries.length;

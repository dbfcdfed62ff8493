export async function solutionOf(game) {
  const { puzzle } = await game.state();
  return (await game.call('getPuzzles')).find(({ id }) => id === puzzle).solution;
}

/** Solves the puzzle on the table through the API. */
export async function solveShown(game) {
  const { solved } = await game.state();
  for (const [piece, pose] of (await solutionOf(game)).entries()) {
    if ((await game.state()).solved === solved) await game.call('play', { piece, ...pose });
  }
  await game.drawn();
}

/** A function from the table's units to the page's pixels. */
export async function tableMap(game) {
  const { x, y, width } = await (await game.frame.$(game.part('board'))).boundingBox();
  return (point) => [x + (point.x * width) / 12, y + (point.y * width) / 12];
}

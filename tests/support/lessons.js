import { engine, search } from './engine.js';

/** A right press in a puzzle that runs on `runGame`. No gifts begins with pointing at the gift. */
export function rightColumn(game) {
  const { moves, rules, legalMoves } = game.state();
  if (!game.scene.pointing) return engine.hint(moves, { rules }).column;
  const { answers } = search('chance', game.scene.position);
  return legalMoves.find((column) => !answers.includes(column));
}

/** One right thing to do in a lesson that runs on `runGame`. Pointing goes by trial, as a child's may. */
export function takeStep(game) {
  const { actions, stage } = game.scene;
  if (actions.some(({ name }) => name === 'next')) game.press('next');
  else if (stage === 'point') for (let column = 1; game.scene.open; column++) game.play(column);
  else game.play(rightColumn(game));
}

export function finishLesson(game) {
  for (let steps = 0; game.scene.status !== 'Lesson finished!'; steps++) {
    if (steps > 40) throw new Error(`The lesson is stuck at "${game.scene.note}"`);
    takeStep(game);
  }
}

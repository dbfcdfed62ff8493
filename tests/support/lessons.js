import { engine } from './engine.js';

/** One right thing to do in a lesson that runs on `runGame`. Pointing goes by trial, as a child's may. */
export function takeStep(game, rules = 'straight') {
  const { actions, stage } = game.scene;
  if (actions.some(({ name }) => name === 'next')) game.press('next');
  else if (stage === 'point') for (let column = 1; game.scene.open; column++) game.play(column);
  else game.play(engine.hint(game.state().moves, { rules }).column);
}

export function finishLesson(game, rules) {
  for (let steps = 0; game.scene.status !== 'Lesson finished!'; steps++) {
    if (steps > 40) throw new Error(`The lesson is stuck at "${game.scene.note}"`);
    takeStep(game, rules);
  }
}

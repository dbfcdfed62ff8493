// A pupil who goes through the unit on `runGame`.
import { search } from './engine.js';
import { rightColumn } from './lessons.js';

export const PUPILS = {
  strong: (game) =>
    game.scene.kind === 'check' ? search('chance', game.scene.position).answers[0] : rightColumn(game),
  /** She knows wins and blocks, and nothing more. */
  weak: (game, random) =>
    /^(win|block)$/.test(search('chance', game.scene.position)?.skill)
      ? PUPILS.strong(game)
      : PUPILS.guessing(game, random),
  guessing(game, random) {
    const { legalMoves } = game.state();
    return legalMoves[Math.floor(random() * legalMoves.length)];
  },
};

/** One thing done, as a host with its own buttons could. She skips lessons, and takes the answer when it is offered. */
export function goOn(game, pupil, random) {
  const { runtime } = game;
  if (game.scene.page) runtime.call({ type: 'close' });
  const offered = runtime.actions().map(({ name }) => name);
  const wayOn = ['skip', 'answer', 'next', 'retry'].find((name) => offered.includes(name));
  const { legalMoves, status } = game.state();
  if (wayOn) runtime.press(wayOn);
  else if (game.scene.checks || (game.scene.kind === 'game' && status !== 'playing')) runtime.press('map');
  else if (legalMoves.length) game.play(game.scene.kind === 'game' ? legalMoves[0] : pupil(game, random));
  game.clock.pass(1000);
}

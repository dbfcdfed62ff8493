import { addStyles } from '../../platform/styles';
import type { LoungeGame } from '../protocol/vocabulary';
import css from './styles/private-game.css';

/** A copy of the game's element that saves nothing, and shows only what a duel needs. */
export function privateGame(tag: LoungeGame, attributes: Record<string, string | undefined>): HTMLElement {
  const game = document.createElement(tag);
  for (const [name, value] of Object.entries({ 'no-storage': '', 'no-settings': '', 'no-hints': '', ...attributes }))
    if (value !== undefined) game.setAttribute(name, value);
  addStyles(game.shadowRoot!, css);
  return game;
}

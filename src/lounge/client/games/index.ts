import type { LoungeGame } from '../../protocol/vocabulary';
import type { ClientGame } from './client-game';
import { four } from './four';
import { kick } from './kick';
import { race } from './race';

export const CLIENT_GAMES = [four, race, kick] as ClientGame[];

export function clientGame(tag: LoungeGame): ClientGame {
  return CLIENT_GAMES.find((game) => game.tag === tag)!;
}

import type { Controller } from '../controller';
import type { Player } from '../model/board';
import { playerToMove, winnerOf, type Position } from '../model/position';
import type { Scene } from './activity';

/** The scene of an ordinary turn, or of its result. */
export function turnScene(controller: Controller, position: Position, computer?: Player): Omit<Scene, 'actions'> {
  const { t } = controller;
  const playing = position.status === 'playing';
  const player = playing ? playerToMove(position) : winnerOf(position);
  const open = playing && player !== computer;
  const status = player
    ? t(open ? 'turn' : playing ? 'thinking' : 'won', { name: controller.nameOf(player) })
    : t('tie');
  return { position, player, open, status };
}

import type { Action, CommonIntent, GameScene } from './app';
import type { Room } from './room';

/** A game's scene with the room's words and buttons. While a move is played out, they must not give its end away. */
export function withRoom<Sent, Scene extends GameScene<Sent | CommonIntent>>(
  scene: Scene,
  room: Room | undefined,
): Scene {
  if (!room || (scene.suspense && room.duel?.verdict)) return scene;
  const { duel, note = scene.note } = room;
  const actions = room.actions.map(({ name, label, primary }): Action<CommonIntent> => ({
    name,
    label,
    primary,
    intent: { type: 'room', press: name },
  }));
  const ending = duel?.verdict && { status: duel.verdict, mood: duel.won ? 'joy' : undefined };
  return { ...scene, note, ...ending, actions: [...scene.actions, ...actions] };
}

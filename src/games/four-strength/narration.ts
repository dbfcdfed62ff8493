// What the game says aloud, and its tunes.
import type { Sentence, Tune } from '../../runtime/app';
import { chosen } from '../../runtime/snapshot';
import type { Threat } from './coach/marks';
import { columnOf, rowOf, type Player } from './model/board';
import { lastCell, positionsOf, type Position } from './model/position';
import type { Scene, Snapshot, Update } from './types';

export const TUNES = { 1: [330], 2: [392], won: [523, 659, 784, 1047], tie: [440, 440, 440], refused: [165] };

export function tuneOf(position: Position): Tune {
  return TUNES[position.status === 'playing' ? (position.board[lastCell(position)!] as Player) : position.status];
}

function placeOf(cell: number): { column: number; row: number } {
  return { column: columnOf(cell), row: rowOf(cell) };
}

function coinSentence({ t }: Snapshot, { names, you }: Scene, position: Position): string {
  const cell = lastCell(position)!;
  const player = position.board[cell] as Player;
  return t(player === you ? 'youDropped' : 'dropped', { name: names[player], ...placeOf(cell) });
}

function sceneSentences({ t }: Snapshot, scene: Scene): Sentence[] {
  const { status, note, look, threats = [], position } = scene;
  const open = threats.filter(({ cell, stopped }) => !stopped && !position.board[cell]);
  return [
    status,
    note,
    ...[...new Set(look)].map((cell) => t('place', placeOf(cell))),
    ...open.map((threat) => `${t('place', placeOf(threat.cell))}: ${threatWords(t, scene, threat)}`),
  ];
}

/** What a marked place means. */
export function threatWords(t: Snapshot['t'], { names, you }: Scene, { player, via }: Threat): string {
  const words = t(player === you ? 'yourThreat' : 'threat', { name: names[player] });
  return via === undefined ? words : t('threatLater', { words, column: columnOf(via) });
}

/** The scene, with the cells that it marks. */
export function sayScene(snapshot: Snapshot): Update['say'] {
  return (scene) => sceneSentences(snapshot, scene);
}

export function sayCoin(snapshot: Snapshot, remark?: string): Update['say'] {
  return (scene) => [coinSentence(snapshot, scene, scene.position), remark, scene.status];
}

/** Any coins that the scene plays out, and then the scene. */
export function sayLine(snapshot: Snapshot): Update['say'] {
  return (scene) => {
    const { position, playedOutFrom = position.moves.length, stage } = scene;
    // A child who follows a lesson by the voice sees the coins fall, and a list of them would bury the point.
    const followsVoice = stage && snapshot.canSpeak && chosen(snapshot, snapshot.options.readAloud) === 'on';
    if (followsVoice) return [scene.note];
    const line = positionsOf(position).slice(playedOutFrom + 1);
    return [...line.map((each) => coinSentence(snapshot, scene, each)), ...sceneSentences(snapshot, scene)];
  };
}

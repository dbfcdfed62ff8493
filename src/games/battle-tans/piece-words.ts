import type { Translate } from '../../core/translate';
import type { TextKey } from './texts';
import { isShipped } from './model/figures';
import { KINDS, neighboursOf, overlapsOf, polygonsOf, type Pose } from './model/pieces';

export function figureName(t: Translate<TextKey>, puzzle: string): string {
  return t(isShipped(puzzle) ? `figure-${puzzle}` : 'ownPuzzle');
}

export function pieceName(t: Translate<TextKey>, piece: number): string {
  return t(KINDS[piece], { number: piece - KINDS.indexOf(KINDS[piece]) + 1 });
}

export function piecePlace(t: Translate<TextKey>, { x, y, turn, flipped }: Pose, piece: number): string {
  const place = t('place', { name: pieceName(t, piece), x: x.toFixed(1), y: y.toFixed(1), degrees: turn * 45 });
  return flipped ? `${place} ${t('flipped')}` : place;
}

/** Where a piece lies, and what it touches or covers. */
export function describePiece(t: Translate<TextKey>, poses: Pose[], piece: number): string {
  const polygons = polygonsOf(poses);
  const naming = (key: 'touches' | 'overlaps', others: number[]): string =>
    others.length ? ` ${t(key, { names: others.map((other) => pieceName(t, other)).join(', ') })}` : '';
  return (
    piecePlace(t, poses[piece], piece) +
    naming('touches', neighboursOf(polygons, piece)) +
    naming('overlaps', overlapsOf(polygons, piece))
  );
}

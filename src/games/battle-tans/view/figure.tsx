import { h, type VNode } from '@stencil/core';
import { INK, oval, WHITE } from '../../../art/drawing';
import { figureOf, type FigureId } from '../model/figures';
import { boundsOf, polygonsOf, type Point, type Pose } from '../model/pieces';
import { eyesOf } from './life';
import { pathOf, solidAt, type Solid } from './solid';

const MARGIN = 0.2;

export function Sides({ solids }: { solids: Solid[] }): VNode[] {
  return solids.map(({ side }, piece) => <path class={`side colour${piece % 7}`} d={side} />);
}

/** Every side lies under every face, as it does when blocks stand together. */
export function Blocks({ solids }: { solids: Solid[] }): VNode {
  return (
    <g>
      <Sides solids={solids} />
      {solids.map(({ face }, piece) => (
        <path class={`face colour${piece % 7}`} d={face} />
      ))}
      <path class="shine" d={solids.map(({ shine }) => shine).join('')} />
    </g>
  );
}

export function Eyes({ at }: { at: Point[] }): VNode[] {
  const discs = (radius: number): string => at.map(([x, y]) => oval(x, y, radius)).join('');
  return [<path d={discs(0.2)} fill={WHITE} stroke={INK} stroke-width="0.04" />, <path d={discs(0.11)} fill={INK} />];
}

interface FigureProps {
  poses: Pose[];
  coloured?: boolean;
  /** The puzzle that the poses solve, which gives a creature its eyes. */
  puzzle?: string;
}

/** A figure on its own: a silhouette, or in the pieces' colours. */
export function Figure({ poses, coloured, puzzle }: FigureProps): VNode {
  const polygons = polygonsOf(poses);
  const { left, top, right, bottom } = boundsOf(polygons.flat());
  const viewBox = [left - MARGIN, top - MARGIN, right - left + 2 * MARGIN, bottom - top + 2 * MARGIN].join(' ');
  return (
    <svg class="figure" viewBox={viewBox} aria-hidden="true">
      {coloured ? <Blocks solids={poses.map(solidAt)} /> : <path class="silhouette" d={pathOf(...polygons)} />}
      {coloured && puzzle && <Eyes at={eyesOf(puzzle, poses)} />}
    </svg>
  );
}

/** One of the game's own figures, solved. */
export function Solved({ id }: { id: FigureId }): VNode {
  return <Figure poses={figureOf(id)} puzzle={id} coloured />;
}

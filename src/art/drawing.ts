// Drawings are data, so that the games, the lounge and the site can each show them in their own way.

export const INK = '#22204a';
export const WHITE = '#fff';

/** One SVG path. It has an outline of ink, unless `stroke` says otherwise. */
export interface Shape {
  d: string;
  fill: string;
  stroke?: string;
  'stroke-width'?: number;
  transform?: string;
}

export interface Drawing {
  viewBox: string;
  /** From the back. */
  shapes: Shape[];
}

/** What the `<svg>` of every drawing has. */
export const OUTLINE = {
  stroke: INK,
  'stroke-width': 2.6,
  'stroke-linecap': 'round',
  'stroke-linejoin': 'round',
} as const;

export function oval(x: number, y: number, across: number, down: number = across): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0`;
}

/** Colour with no outline. */
export function patch(d: string, fill: string): Shape {
  return { d, fill, stroke: 'none' };
}

export function line(d: string, stroke: string = INK, width?: number): Shape {
  return { d, fill: 'none', stroke, 'stroke-width': width };
}

/** A shape and its mirror image. */
export function both(shape: Shape): Shape[] {
  return [shape, { ...shape, transform: 'scale(-1 1)' }];
}

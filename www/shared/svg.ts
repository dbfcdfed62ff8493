import { OUTLINE, type Drawing } from '../../src/art/drawing';

type Attributes = Record<string, string | number | undefined>;

export function svg(tag: string, attributes: Attributes = {}, ...children: (Node | string)[]): SVGElement {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes))
    if (value !== undefined) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

export function drawingPicture({ viewBox, shapes }: Drawing, className: string): SVGElement {
  const paths = shapes.map((shape) => svg('path', { ...shape }));
  return svg('svg', { viewBox, class: className, 'aria-hidden': 'true', ...OUTLINE }, ...paths);
}

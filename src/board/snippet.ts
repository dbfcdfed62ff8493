import { columnOf, rowOf } from './geometry';

export interface Diagram {
  /** The address of `four-strength-board.js`. */
  script: URL;
  /** The columns played, as in "4453". */
  moves: string;
  rules: 'straight' | 'classic';
  /** The cells to mark. */
  marks?: number[];
}

/** The HTML that shows this position as a diagram on any page. */
export function diagramSnippet({ script, moves, rules, marks = [] }: Diagram): string {
  const attributes = {
    position: moves.replace(/\D/g, ''),
    rules: rules === 'classic' ? rules : '',
    marks: marks.map((cell) => `${columnOf(cell)}-${rowOf(cell)}`).join(' '),
  };
  const written = Object.entries(attributes).map(([name, value]) => value && ` ${name}="${value}"`);
  return `<script src="${script.href}"></script>\n<four-strength-board${written.join('')}></four-strength-board>`;
}

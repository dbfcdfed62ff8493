import { h, type VNode } from '@stencil/core';
import { OUTLINE, type Drawing } from '../art/drawing';
import { randomFrom } from '../core/random';

export function Art({ of, class: name = '' }: { of: Drawing; class?: string }): VNode {
  return (
    <svg class={`art ${name}`} viewBox={of.viewBox} aria-hidden="true" {...OUTLINE}>
      {of.shapes.map((shape) => (
        <path {...shape} />
      ))}
    </svg>
  );
}

const CONFETTI_COLOURS = ['#ffc93c', '#fa4b42', '#58c945', '#4fb8ff', '#ff8ac2'];

/** One sheet for each colour: five layers move far more cheaply than fifty scraps. */
export function Confetti({ seed }: { seed: number }): VNode {
  const random = randomFrom(seed);
  const near = (range: number): string => (range * random()).toFixed(1);
  const scrap = (): string => `M${near(100)} ${near(70)}l${(3 * random() - 1.5).toFixed(1)} ${near(1.5)}`;
  return (
    <div key={`confetti ${seed}`} class="confetti" aria-hidden="true">
      {CONFETTI_COLOURS.map((colour) => (
        <div>
          <svg viewBox="0 0 100 100" preserveAspectRatio="xMidYMin slice">
            <path d={[...Array(14)].map(scrap).join('')} stroke={colour} stroke-width="1.1" stroke-linecap="round" />
          </svg>
        </div>
      ))}
    </div>
  );
}

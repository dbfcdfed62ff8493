import { h, type VNode } from '@stencil/core';
import type { Content } from './view';

/** A Help page's short sentences, each beside its picture. */
export function Steps({ steps }: { steps: Content[][] }): VNode {
  return (
    <ul class="steps">
      {steps.map(([picture, text]) => (
        <li>
          <span>{picture}</span>
          {text}
        </li>
      ))}
    </ul>
  );
}

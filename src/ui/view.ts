import type { VNode } from '@stencil/core';
import type { AppTypes, CommonIntent, Intent } from '../runtime/app';
import type { FrameScene, Scene } from '../runtime/scene';
import type { CommonKey } from '../locales/section';

export type Content = VNode | string | false | 0 | null | undefined | Content[];

/** All that a game's view is given: a scene to draw, and a way to send intents. */
export interface View<A extends AppTypes> {
  scene: Scene<A>;
  send: (intent: Intent<A>) => void;
}

export type Send = (intent: CommonIntent) => void;

/** What a part of the frame takes: the texts, a way to send intents, and only these fields of the scene. */
export type Draws<Field extends keyof FrameScene = never> = Pick<FrameScene<CommonKey | 'title'>, 't' | Field> & {
  send: Send;
};

const wired = new WeakSet<Element>();

/** A `ref` that gives an element its listeners once, however often it is drawn. */
export function wireOnce(wire: (element: HTMLElement) => void): (element?: HTMLElement) => void {
  return (element) => {
    if (!element || wired.has(element)) return;
    wired.add(element);
    wire(element);
  };
}

// This runs in the host's app: react.ts bundles it for the components of `four-strength/react`.
import { createComponent } from '@lit/react';
import * as React from 'react';

interface Wrapped {
  tagName: string;
  displayName: string;
  /** What is set on the element at each render. React passes on any other prop when it changes. */
  properties: string[];
  /** The event that each listening prop stands for. */
  events: Record<string, string>;
}

type Props = React.HTMLAttributes<HTMLElement>;
type Component = React.ForwardRefExoticComponent<Props & React.RefAttributes<HTMLElement>>;

const subscribeToNothing = () => (): void => {};

/** False on a server, and while its HTML is being hydrated. */
function useIsLive(): boolean {
  return React.useSyncExternalStore(
    subscribeToNothing,
    () => true,
    () => false,
  );
}

function liveComponent({ properties, ...names }: Wrapped): Component {
  // The library sets whatever prop it finds on this prototype.
  class Settable extends HTMLElement {}
  for (const name of properties) Object.defineProperty(Settable.prototype, name, {});
  return createComponent<HTMLElement>({ react: React, elementClass: Settable, ...names });
}

/**
 * A tag in the server's HTML would start as soon as its script had run, perhaps long before hydration: on the wrong
 * pupil's save, and with nobody listening. So an empty box keeps its place, and React makes the element afterwards.
 */
export function wrap(wrapped: Wrapped): Component {
  let Live: Component | undefined;
  const component = React.forwardRef<HTMLElement, Props>((props, ref) => {
    const { id, className, style, hidden, slot } = props;
    if (!useIsLive()) return React.createElement('div', { id, className, style, hidden, slot });
    Live ??= liveComponent(wrapped);
    return React.createElement(Live, { ...props, ref });
  });
  component.displayName = wrapped.displayName;
  return component;
}

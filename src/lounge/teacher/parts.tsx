// What the teacher's views share.
import { h, type VNode } from '@stencil/core';
import { wireOnce } from '../../ui/view';
import type { Order } from '../protocol/messages';
import type { Desk } from './desk';

/** How a part acts: by an order to the server, which needs the line, or by a change to the desk. */
export interface Acting {
  online: boolean;
  order(order: Order): void;
  change(changes: Partial<Desk>): void;
}

interface PressProps {
  name: string;
  label: string;
  main?: boolean;
  disabled?: boolean;
  'aria-label'?: string;
  onPress(button: Element): void;
}

/** The second half of a double-click would start or end something more. */
export function Press({ label, main, onPress, ...attributes }: PressProps): VNode {
  const press = ({ detail, target }: MouseEvent): unknown => detail < 2 && onPress(target as Element);
  return (
    <button key={attributes.name} {...attributes} type="button" class={{ plain: !main }} onClick={press}>
      {label}
    </button>
  );
}

type Titled = { name: string; title: string };

export function Section({ name, title }: Titled, children: VNode[]): VNode {
  return (
    <section key={name} aria-labelledby={`${name}-title`}>
      <h2 id={`${name}-title`}>{title}</h2>
      {children}
    </section>
  );
}

export function Modal({ name, title, onClose }: Titled & { onClose(): void }, children: VNode[]): VNode {
  return (
    <dialog
      key={name}
      class={name}
      aria-labelledby={`${name}-title`}
      ref={wireOnce((dialog) => queueMicrotask(() => (dialog as HTMLDialogElement).showModal()))}
      onClose={onClose}
    >
      <header>
        <h2 id={`${name}-title`}>{title}</h2>
        <Press name="dismiss" label="Close" onPress={(button) => button.closest('dialog')!.close()} />
      </header>
      {children}
    </dialog>
  );
}

// What the teacher's views share.
import { h, type VNode } from '@stencil/core';
import { wireOnce, type Content } from '../../ui/view';
import type { TeacherView } from '../protocol/events';
import type { Order } from '../protocol/messages';
import type { Desk } from './desk';

export interface DeskView {
  desk: Desk;
  view: TeacherView;
  server: URL;
  change(changes: Partial<Desk>): void;
  order(order: Order): void;
}

interface PressProps {
  name: string;
  label: string;
  main?: boolean;
  disabled?: boolean;
  onPress(): void;
}

/** The second half of a double-click would start or end something more. */
export function Press({ name, label, main, disabled, onPress }: PressProps): VNode {
  return (
    <button
      key={name}
      name={name}
      type="button"
      class={{ plain: !main }}
      disabled={disabled}
      onClick={({ detail }) => detail < 2 && onPress()}
    >
      {label}
    </button>
  );
}

export function Modal({
  name,
  title,
  body,
  onClose,
}: {
  name: string;
  title: string;
  body: Content;
  onClose(): void;
}): VNode {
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
        <button
          name="dismiss"
          type="button"
          class="plain"
          onClick={({ target }) => (target as Element).closest('dialog')!.close()}
        >
          Close
        </button>
      </header>
      {body}
    </dialog>
  );
}

import { h, type VNode } from '@stencil/core';
import { Button } from './button';
import { CLOSE_ICON, YES_ICON } from './icons';
import type { Shell } from './shell';

export type Content = VNode | string | false | 0 | null | undefined | Content[];

/** What slides over the play area: a page to read, or a question with two answers. */
export interface Page {
  title: string;
  body: Content;
  question?: { yes: string; no: string; onYes: () => void };
  /** The page that closing this one goes back to. */
  parent?: string;
  /** It cannot be closed, only answered. */
  required?: boolean;
}

export function questionPage(
  { t }: Shell,
  name: 'cancel' | 'reset' | 'load',
  onYes: () => void,
  parent?: string,
): Page {
  return {
    title: t(`${name}Ask`),
    body: <p>{t(`${name}Why`)}</p>,
    question: { yes: t(`${name}Yes`), no: t(`${name}No`), onYes },
    parent,
  };
}

interface OverlayProps {
  shell: Shell;
  open: string;
  pages: Record<string, () => Page>;
}

export function Overlay({ shell, open, pages }: OverlayProps): VNode | null {
  const name = open || shell.state.leaving;
  if (!name) return null;
  const { title, body, question, parent, required } = pages[name]();
  const close = (): void => (parent ? shell.open(parent) : shell.close());
  const closeButton = (
    <Button name="close" icon={CLOSE_ICON} label={question?.no ?? shell.t('close')} onPress={close} />
  );

  return (
    <div
      key="overlay"
      class={{ overlay: true, leaving: !open }}
      inert={!open}
      onAnimationEnd={({ animationName }) => animationName === 'fade-out' && (shell.state.leaving = '')}
      onKeyDown={(event) => {
        if (event.key !== 'Escape' || required) return;
        // The host's own dialog, with the game inside it, must not close as well.
        event.preventDefault();
        event.stopPropagation();
        close();
      }}
    >
      <div
        key={name}
        part="dialog"
        class={{ question: !!question }}
        role={question ? 'alertdialog' : 'dialog'}
        aria-labelledby="title"
        aria-describedby={question && 'body'}
        tabindex="-1"
      >
        <div class="heading">
          <h2 id="title">{title}</h2>
          {!question && !required && closeButton}
        </div>
        <div id="body">{body}</div>
        {question && (
          <div class="buttons">
            {closeButton}
            <Button name="confirm" icon={YES_ICON} label={question.yes} primary onPress={question.onYes} />
          </div>
        )}
      </div>
    </div>
  );
}

import { h, type VNode } from '@stencil/core';
import { Button } from './button';
import { COPY_ICON, PLAY_ICON } from './icons';
import type { CommonKey } from './locales/en';
import type { Page } from './overlay';
import type { CommonView } from './view';

/** A code to take away, with its Copy button. */
export function CodeOut({
  scene: { t, draft },
  send,
  about,
  code,
}: CommonView & { about: string; code?: string }): VNode[] {
  let field: HTMLTextAreaElement | undefined;
  const copy = (): void => {
    field!.select();
    // Unlike the Clipboard API, this works in an LMS's frame and over plain HTTP.
    if (document.execCommand('copy')) send({ type: 'copied' });
  };
  return [
    <p id="out">{about}</p>,
    <textarea aria-labelledby="out" readOnly value={code} ref={(node) => (field = node)} />,
    <Button name="copy" icon={COPY_ICON} label={t(draft.message === 'copied' ? 'copied' : 'copy')} onPress={copy} />,
  ];
}

/** A field for a code, with whatever is wrong with it. */
export function CodeIn({ scene: { t, draft }, send, onOpen }: CommonView & { onOpen: () => void }): VNode[] {
  return [
    <p id="in">{t('codeIn')}</p>,
    <textarea
      aria-labelledby="in"
      spellcheck="false"
      value={draft.text}
      onInput={({ target }) => send({ type: 'type-code', text: (target as HTMLTextAreaElement).value, fleeting: true })}
    />,
    draft.message && draft.message !== 'copied' && <p class="note">{t(draft.message as CommonKey)}</p>,
    <Button name="load" icon={PLAY_ICON} label={t('load')} primary onPress={onOpen} />,
  ];
}

export function saveCodePage(view: CommonView): Page {
  const { t, saveCode } = view.scene;
  return {
    title: t('code'),
    parent: 'settings',
    body: [
      <CodeOut {...view} about={t('codeOut')} code={saveCode} />,
      <CodeIn {...view} onOpen={() => view.send({ type: 'check-code' })} />,
    ],
  };
}

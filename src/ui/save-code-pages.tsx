import { h } from '@stencil/core';
import type { GameError } from '../core/errors';
import type { CodeProblem } from '../core/text-code';
import { Button } from './button';
import type { GameController } from './game-controller';
import { COPY_ICON, PLAY_ICON } from './icons';
import type { CommonKey } from './locales/en';
import { questionPage, type Page } from './overlay';

export function saveCodePages(controller: GameController): Record<string, () => Page> {
  const { shell } = controller;
  const { t, draft } = shell;
  let ownCode: HTMLTextAreaElement | undefined;

  const tell = (message?: CommonKey): void => {
    draft.message = message;
    shell.say(message ? t(message) : '');
  };
  const copy = (): void => {
    ownCode!.select();
    // Unlike the Clipboard API, this works in an LMS's frame and over plain HTTP.
    if (document.execCommand('copy')) tell('copied');
  };
  const check = (): void => {
    try {
      controller.checkSave(draft.text);
      tell();
      shell.open('load');
    } catch (error) {
      tell((error as GameError).code as CodeProblem);
    }
  };
  const load = (): void => {
    controller.checkSave(draft.text)();
    draft.text = '';
    shell.close();
  };

  return {
    code: () => ({
      title: t('code'),
      parent: 'settings',
      body: [
        <p id="out">{t('codeOut')}</p>,
        <textarea aria-labelledby="out" readOnly value={controller.exportSave()} ref={(field) => (ownCode = field)} />,
        <Button
          name="copy"
          icon={COPY_ICON}
          label={t(draft.message === 'copied' ? 'copied' : 'copy')}
          onPress={copy}
        />,
        <p id="in">{t('codeIn')}</p>,
        <textarea
          aria-labelledby="in"
          spellcheck="false"
          value={draft.text}
          onInput={({ target }) => (draft.text = (target as HTMLTextAreaElement).value)}
        />,
        draft.message && draft.message !== 'copied' && <p class="note">{t(draft.message)}</p>,
        <Button name="load" icon={PLAY_ICON} label={t('load')} primary onPress={check} />,
      ],
    }),
    load: () => questionPage(shell, 'load', load, 'code'),
  };
}

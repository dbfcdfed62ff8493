import { h } from '@stencil/core';
import { Button } from './button';
import { SettingRow } from './choice';
import { AGAIN_ICON, COPY_ICON } from './icons';
import { questionPage, type Pages } from './overlay';
import { profilesPage } from './profiles';
import { loadedPage, loadPage, saveCodePage } from './save-code-pages';
import type { Content, Draws } from './view';

/** The pages that every game has, around the game's own score lines and settings. */
export function commonPages(
  view: Draws<'draft' | 'replacedCode' | 'codes' | 'saveNote' | 'sound' | 'readAloud'>,
  own: { scores: () => Content; settings?: () => Content },
): Pages {
  const { t, send, saveNote, sound, readAloud } = view;
  return {
    who: () => profilesPage(view),
    opening: () => ({
      title: t('opening'),
      required: true,
      body: <p role="status">{saveNote && t(saveNote)}</p>,
    }),
    code: () => saveCodePage(view),
    load: () => loadPage(view),
    loaded: () => loadedPage(view),
    cancel: () => questionPage(view, 'cancel', { type: 'confirm-cancel' }),
    reset: () => questionPage(view, 'reset', { type: 'reset-scores' }, 'scores'),
    scores: () => ({
      title: t('scores'),
      body: [
        own.scores(),
        <Button
          name="reset"
          icon={AGAIN_ICON}
          label={t('reset')}
          onPress={() => send({ type: 'open', page: 'reset' })}
        />,
      ],
    }),
    settings: () => ({
      title: t('settings'),
      body: [
        own.settings?.(),
        <SettingRow choice={sound} legend={t('sound')} label={t} send={send} />,
        readAloud && <SettingRow choice={readAloud} legend={t('readAloud')} label={t} send={send} />,
        <Button name="code" icon={COPY_ICON} label={t('code')} onPress={() => send({ type: 'open', page: 'code' })} />,
      ],
    }),
  };
}

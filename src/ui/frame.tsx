import { h, type VNode } from '@stencil/core';
import { isRightToLeft } from '../core/translate';
import type { CommonIntent, GameScene } from '../runtime/app';
import type { FrameScene } from '../runtime/scene';
import { Button } from './button';
import { ACTION_ICONS, PLAY_ICON } from './icons';
import type { CommonKey } from './locales/en';
import { Overlay, type Pages } from './overlay';
import { guardPresses } from './presses';
import { LearnerButton } from './profiles';
import { rescueTaps } from './taps';
import { wireOnce, type Content } from './view';

interface FrameProps<Sent> {
  scene: GameScene<Sent | CommonIntent> & FrameScene<CommonKey | 'title'>;
  send: (intent: Sent | CommonIntent) => void;
  /** What stands beside the status, such as the coin of the player to move. */
  badge?: Content;
  area: Content;
  /** A line that is always there, such as the rules in force. */
  caption?: Content;
  /** The icons of the game's own actions, by name. */
  icons?: Record<string, string>;
  pages: Pages;
}

const wirePresses = wireOnce((frame) => {
  guardPresses(frame);
  rescueTaps(frame);
});

/** What every game shows around its play area. */
export function Frame<Sent>({ scene, send, badge, area, caption, icons, pages }: FrameProps<Sent>): VNode {
  const { t, lang, status, note, page, speech, saveNote } = scene;
  const opener = (name: 'help' | 'scores' | 'settings'): VNode => (
    <Button name={name} icon={ACTION_ICONS[name]} label={t(name)} onPress={() => send({ type: 'open', page: name })} />
  );

  return (
    <div class="box">
      <div class="fit" ref={wirePresses}>
        <div
          part="frame"
          class={scene.theme}
          role="group"
          aria-label={t('title')}
          lang={lang}
          dir={isRightToLeft(lang) ? 'rtl' : 'ltr'}
        >
          <div key="main" class="main" inert={!!page}>
            <div part="status">
              <div>
                {/* A centred line that changed in place would count as a layout shift. */}
                <p key={status}>
                  {badge}
                  {status}
                </p>
              </div>
            </div>
            <div class="area">{area}</div>
            <div class="caption">{caption}</div>
            <div class="notes">
              {note && (
                <p key={note} class="note">
                  {note}
                </p>
              )}
            </div>
            <div part="toolbar">
              <div class="buttons">
                {scene.actions.map(({ intent, ...action }) => (
                  <Button
                    {...action}
                    icon={icons?.[action.name] ?? ACTION_ICONS[action.name] ?? PLAY_ICON}
                    onPress={() => send(intent)}
                  />
                ))}
              </div>
              <div class="buttons">
                {opener('help')}
                {opener('scores')}
                {!scene.noSettings && opener('settings')}
                {scene.profile && <LearnerButton scene={scene} send={send} />}
              </div>
            </div>
            {saveNote && <p class="quiet">{t(saveNote)}</p>}
          </div>
          <div key="voice" class="voice" role="status" aria-live="polite">
            <span key={speech.id}>{speech.text}</span>
          </div>
          <Overlay scene={scene} send={send} pages={pages} />
        </div>
      </div>
    </div>
  );
}

import { h, type VNode } from '@stencil/core';
import { isRightToLeft } from '../core/translate';
import type { CommonIntent, GameScene } from '../runtime/app';
import type { FrameScene } from '../runtime/scene';
import { Confetti } from './art';
import { Button } from './button';
import { Coach } from './coach';
import { keepFocusOnPage } from './focus-keeper';
import { Goal } from './goal';
import { ACTION_ICONS, PLAY_ICON } from './icons';
import { keepControlsKeys } from './keys';
import type { CommonKey } from '../locales/section';
import { Overlay, type Pages } from './overlay';
import { Poster, ShrinkButton, watchFullScreen } from './poster';
import { guardPresses } from './presses';
import { LearnerButton } from './profiles';
import { duelSeats, Seats, type Seat } from './seats';
import { rescueTaps } from './taps';
import { wireOnce, type Content, type Draws, type Send } from './view';

interface FrameProps<Sent> {
  scene: GameScene<Sent | CommonIntent> & FrameScene<CommonKey | 'title'>;
  send: (intent: Sent | CommonIntent) => void;
  area: Content;
  seats?: Seat[];
  /** What takes the place of the seats where there are none. */
  overCoach?: Content;
  /** What stands beside the status, and under the note. */
  badge?: Content;
  underNote?: Content;
  /** Who stands in the coach's place, what stands beside the coach, and what was earned. */
  portrait?: Content;
  picture?: Content;
  prize?: Content;
  /** For each of the game's own actions, an icon's path or a picture. */
  art?: Record<string, Content>;
  /** The picture for a box that is too small to play in. */
  poster: Content;
  pages: Pages;
  /** A second name for the Help button's part. */
  helpAlias?: string;
}

function wireBox(box: HTMLElement, send: Send): void {
  watchFullScreen(box, send);
  guardPresses(box);
  rescueTaps(box);
  keepControlsKeys(box);
  keepFocusOnPage(box);
}

type QuietRowProps = Draws<'noSettings' | 'profile' | 'size' | 'room'> & { helpAlias?: string };

function QuietRow({ t, send, noSettings, profile, size, room, helpAlias }: QuietRowProps): VNode {
  const opener = (page: 'help' | 'scores' | 'settings', alias?: string): VNode => (
    <Button
      name={page}
      alias={alias}
      icon={ACTION_ICONS[page]}
      label={t(page)}
      onPress={() => send({ type: 'open', page })}
    />
  );
  return (
    <div key="quiet" part="toolbar" class="quiet-row">
      {opener('help', helpAlias)}
      {room
        ? room.quiet.map((button) => <Button {...button} onPress={() => send({ type: 'room', press: button.name })} />)
        : opener('scores')}
      {!noSettings && opener('settings')}
      {profile && <LearnerButton t={t} profile={profile} send={send} />}
      {size === 'expanded' && <ShrinkButton t={t} send={send} />}
    </div>
  );
}

/** What every game shows around its play area. */
export function Frame<Sent>({
  scene,
  send,
  area,
  seats: ownSeats,
  overCoach,
  art,
  poster,
  pages,
  helpAlias,
  ...coach
}: FrameProps<Sent>): VNode {
  const { t, lang, page, speech, aloud, goal, cheers, saveNote, room } = scene;
  const { status, note, caption, mood, noSettings, noControls, profile, size, leaving } = scene;
  const seats = room?.duel ? duelSeats(room.duel, ownSeats) : ownSeats;
  const iconOf = (action: string): Content =>
    room?.actions.find(({ name }) => name === action)?.icon ?? art?.[action] ?? ACTION_ICONS[action] ?? PLAY_ICON;
  const speaks = !!scene.readAloud;
  return (
    <div class={{ box: true, expanded: size === 'expanded' }} ref={wireOnce((box) => wireBox(box, send))}>
      <div class="fit">
        <div
          part="frame"
          class={scene.theme}
          role="group"
          aria-label={t('title')}
          lang={lang}
          dir={isRightToLeft(lang) ? 'rtl' : 'ltr'}
        >
          <div
            key="main"
            class={{ main: true, seated: !!seats, goaled: !!goal, bare: noControls, 'stand-in': page === 'opening' }}
            // So that keys still reach the game after a click in Safari, which does not focus a button.
            tabindex="-1"
            inert={!!page}
            aria-hidden={page ? 'true' : undefined}
          >
            {goal && <Goal t={t} progress={goal} />}
            {room?.banner && (
              <p key={room.banner} part="goal">
                {room.banner}
              </p>
            )}
            {seats ? <Seats seats={seats} /> : overCoach}
            <div key="area" class="area">
              {area}
            </div>
            <Coach {...{ t, send, status, note, caption, mood, speaks }} {...coach} />
            {!noControls && (
              <div key="actions" part="toolbar" class="actions">
                {scene.actions.map(({ intent, ...action }) => (
                  <Button {...action} icon={iconOf(action.name)} onPress={() => send(intent)} />
                ))}
              </div>
            )}
            {!noControls && <QuietRow {...{ t, send, noSettings, profile, size, room, helpAlias }} />}
            {/* The host's buttons are out of sight then, so the way back has to be the game's own. */}
            {noControls && size === 'expanded' && (
              <div key="shrink" part="toolbar" class="quiet-row">
                <ShrinkButton t={t} send={send} />
              </div>
            )}
            {saveNote && page !== 'opening' && <p class="quiet">{t(saveNote)}</p>}
          </div>
          {cheers > 0 && <Confetti seed={cheers} />}
          <div key="voice" class="voice" role="status" aria-live="polite">
            <span key={speech.id}>{aloud?.text !== speech.text && speech.text}</span>
          </div>
          {scene.tiny && <Poster {...{ t, send, size }} art={poster} />}
          <Overlay {...{ t, send, page, leaving, pages, speaks }} />
        </div>
      </div>
    </div>
  );
}

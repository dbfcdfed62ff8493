import { h, type VNode } from '@stencil/core';
import { isRightToLeft } from '../platform/translate';
import { Button } from './button';
import type { GameController } from './game-controller';
import { HELP_ICON, SCORES_ICON, SETTINGS_ICON } from './icons';
import { Overlay, type Content, type Page } from './overlay';
import { LearnerButton } from './profiles';

interface FrameProps {
  controller: GameController;
  title: string;
  status: Content;
  /** Changes with the status. A centred line that changed in place would count as a layout shift. */
  statusKey: string;
  area: Content;
  /** A line that is always there, such as the rules in force. */
  caption: Content;
  note?: string;
  /** The buttons for this moment of the game. */
  actions: Content;
  pages: Record<string, () => Page>;
}

/** What every game shows around its play area. */
export function Frame({
  controller,
  title,
  status,
  statusKey,
  area,
  caption,
  note,
  actions,
  pages,
}: FrameProps): VNode {
  const { shell, options, saveNote } = controller;
  const { speech } = shell.state;
  const page = controller.asksWho ? 'who' : shell.state.page;
  const opener = (name: 'help' | 'scores' | 'settings', icon: string): VNode => (
    <Button name={name} icon={icon} label={shell.t(name)} onPress={() => shell.open(name)} />
  );

  return (
    <div class="box" data-revision={shell.state.revision}>
      <div class="fit" ref={(fit) => fit?.addEventListener('click', shell.guardDoubleClick, true)}>
        <div
          part="frame"
          class={options.theme}
          role="group"
          aria-label={title}
          lang={shell.lang}
          dir={isRightToLeft(shell.lang) ? 'rtl' : 'ltr'}
        >
          <div key="main" class="main" inert={!!page}>
            <div part="status">
              <div>
                <p key={statusKey}>{status}</p>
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
              <div class="buttons">{actions}</div>
              <div class="buttons">
                {opener('help', HELP_ICON)}
                {opener('scores', SCORES_ICON)}
                {!options.noSettings && opener('settings', SETTINGS_ICON)}
                {options.profiles && controller.profile && <LearnerButton controller={controller} />}
              </div>
            </div>
            {saveNote && <p class="quiet">{shell.t(saveNote)}</p>}
          </div>
          <div key="voice" class="voice" role="status" aria-live="polite">
            <span key={speech.id}>{speech.text}</span>
          </div>
          <Overlay shell={shell} open={page} pages={pages} />
        </div>
      </div>
    </div>
  );
}

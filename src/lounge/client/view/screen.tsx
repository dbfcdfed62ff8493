import { h, type VNode } from '@stencil/core';
import type { Room } from '../../../runtime/room';
import { Dialog } from '../../../ui/overlay';
import { Lobby } from './lobby';
import type { OpenPage } from './pages';
import type { LoungeView } from './view';

interface ScreenProps extends LoungeView {
  page?: OpenPage;
  /** The host's own attributes that hold in the lounge too. */
  inherited: Record<string, string | undefined>;
}

export function Screen({ page, inherited, ...view }: ScreenProps): VNode {
  const { visit, scene, send } = view;
  const { stage } = scene;
  const tell: Room['tell'] = (input) =>
    send('press' in input ? { type: 'press', name: input.press } : { type: 'move', move: input.move });
  return (
    <div class="lounge">
      <p key="news" class="voice" role="status" tabindex="-1">
        {scene.news}
      </p>
      <p key="said" class="voice" role="log">
        {scene.said}
      </p>
      <div key="main" class="stage" inert={!!page} aria-hidden={page ? 'true' : undefined}>
        {stage ? (
          h(visit.game.tag, {
            key: stage.key,
            'no-storage': '',
            'no-settings': '',
            ...inherited,
            ...stage.attributes,
            room: { ...stage.room, tell },
          })
        ) : (
          <Lobby {...view} />
        )}
      </div>
      {page && <Dialog name={page.name} page={page} closeLabel={page.closeLabel} onClose={page.onClose} />}
    </div>
  );
}

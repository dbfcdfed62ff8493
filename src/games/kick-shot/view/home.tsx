import { h, type VNode } from '@stencil/core';
import type { Player } from '../../../core/two-players';
import { Art } from '../../../ui/art';
import { SettingRow } from '../../../ui/choice';
import type { Content, View } from '../../../ui/view';
import { portraitOf } from '../art/footballers';
import { BALL, die, FAN_OF_CARDS } from '../art/things';
import type { Pose } from '../lineup';
import type { KickShot } from '../types';
import { Crowd, Field } from './field';

export function Face({ player, robot, pose = 'stand' }: { player: Player; robot?: boolean; pose?: Pose }): VNode {
  return <Art of={portraitOf({ player, role: 'striker', pose, robot })} class={`team${player}`} />;
}

function pictured(picture: Content, label: string): Content {
  return [<span class="picture">{picture}</span>, <span key={label}>{label}</span>];
}

export function OpponentRow({ scene: { t, opponent }, send }: View<KickShot>): VNode {
  return (
    <div class="choices">
      <SettingRow
        choice={opponent}
        legend={t('opponent')}
        label={(value) => pictured([<Face player={1} />, <Face player={2} robot={value === 'computer'} />], t(value))}
        send={send}
      />
    </div>
  );
}

function ModeRow({ scene: { t, mode }, send }: View<KickShot>): VNode {
  return (
    <div class="choices">
      <SettingRow
        choice={mode}
        legend={t('mode')}
        label={(value) =>
          pictured([<Art of={value === 'junior' ? die(3) : FAN_OF_CARDS} />, <Art of={die(5)} />], t(value))
        }
        send={send}
      />
    </div>
  );
}

export function Home(view: View<KickShot>): VNode {
  const { t, noSettings, lineup, setup } = view.scene;
  return (
    <div key="home" class={{ home: true, choosing: !noSettings }}>
      <div class="stadium" aria-hidden="true">
        <Crowd />
        <Field lineup={lineup} robots={!!setup.computer} />
        <b key={t('title')} class="logo">
          <Art of={BALL} />
          {t('title')}
        </b>
      </div>
      {!noSettings && [<ModeRow {...view} />, <OpponentRow {...view} />]}
    </div>
  );
}

import { h } from '@stencil/core';
import { SettingRow } from '../../../ui/choice';
import { Icon } from '../../../ui/icons';
import type { Content, View } from '../../../ui/view';
import type { Level } from '../model/game';
import type { FourStrength } from '../types';
import { Face } from './animals';

const RULES_ICONS = { straight: 'M4 3v17h17', classic: 'M4 3v17h17M4 20 18 6' };

export function settings({ scene, send }: View<FourStrength>): Content {
  const { t } = scene;
  const { opponent, level, computerPlays, rules, thinkAhead, waits } = scene.settings();
  const otherStars = rules && scene.otherStars();
  const animal = (value: string): Content => [
    <Face level={Number(value) as Level} />,
    `${value} ${t(`level${Number(value) as Level}`)}`,
  ];
  return [
    opponent && <SettingRow choice={opponent} legend={t('opponent')} label={t} send={send} />,
    level && <SettingRow choice={level} legend={t('level')} label={animal} send={send} />,
    computerPlays && (
      <SettingRow
        choice={computerPlays}
        legend={t('computer-plays')}
        label={(side) => t(side === '1' ? 'computer' : 'me')}
        send={send}
      />
    ),
    rules && (
      <SettingRow
        choice={rules}
        legend={t('rules')}
        label={(value) => [<Icon path={RULES_ICONS[value]} />, t(value)]}
        send={send}
      />
    ),
    thinkAhead && <SettingRow choice={thinkAhead} legend={t('think-ahead')} label={t} send={send} />,
    <div key="waits" role="status">
      {otherStars && <p class="note">{otherStars}</p>}
      {waits && <p class="note">{t('nextGame')}</p>}
    </div>,
  ];
}

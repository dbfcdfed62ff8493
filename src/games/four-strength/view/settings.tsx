import { h, type VNode } from '@stencil/core';
import { Choice } from '../../../ui/choice';
import { Icon } from '../../../ui/icons';
import type { Content } from '../../../ui/overlay';
import type { Controller } from '../controller';
import type { Rules } from '../model/board';
import type { Level } from '../model/game';
import { SETTINGS, type Opponent, type Setting } from '../options';
import { Face } from './face';

export const RULES_ICONS = { straight: 'M4 3v17h17', classic: 'M4 3v17h17M4 20 18 6' };

export function settings(controller: Controller): Content {
  const { t, session, given } = controller;
  const next = controller.setup();
  const waits = JSON.stringify(next) !== JSON.stringify(session.match.setup);
  const choice = (name: Setting, label: (value: never) => string | (string | VNode)[]): VNode => (
    <Choice
      name={name}
      legend={t(name)}
      values={SETTINGS[name]}
      value={controller.setting(name)}
      label={label as (value: string) => string}
      onChoose={(value) => controller.change(name, value)}
    />
  );

  return [
    !given.onlyPuzzles && choice('opponent', (opponent: Opponent) => t(opponent)),
    !given.onlyPuzzles &&
      next.level && [
        choice('level', (level: Level) => [<Face level={level} />, `${level} ${t(`level${level}`)}`]),
        choice('computer-plays', (player: string) => t(player === '1' ? 'computer' : 'me')),
      ],
    choice('rules', (rules: Rules) => [<Icon path={RULES_ICONS[rules]} />, t(rules)]),
    !given.onlyPuzzles && !given.noHints && choice('think-ahead', t),
    <div key="waits" role="status">
      {waits && <p class="note">{t('nextGame')}</p>}
    </div>,
  ];
}

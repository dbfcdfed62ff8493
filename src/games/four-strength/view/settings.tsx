import { h } from '@stencil/core';
import { Choice } from '../../../ui/choice';
import { Icon } from '../../../ui/icons';
import type { Content } from '../../../ui/overlay';
import type { Controller } from '../controller';
import { RULES } from '../model/board';

export const RULES_ICONS = { straight: 'M4 3v17h17', classic: 'M4 3v17h17M4 20 18 6' };

export function settings(controller: Controller): Content {
  const { t, session } = controller;
  const next = controller.setup();
  const waits = JSON.stringify(next) !== JSON.stringify(session.match.setup);
  return [
    <Choice
      name="rules"
      legend={t('rules')}
      values={RULES}
      value={next.rules}
      label={(rules) => [<Icon path={RULES_ICONS[rules]} />, t(rules)]}
      onChoose={(rules) => controller.choose('rules', rules, controller.hostRules)}
    />,
    <div key="waits" role="status">
      {waits && <p class="note">{t('nextGame')}</p>}
    </div>,
  ];
}

import { h } from '@stencil/core';
import type { Content, View } from '../../../ui/view';
import type { FourStrength } from '../types';
import { LEVELS } from '../model/game';
import { Face } from './animals';

/** The record against each level that has been played. */
export function levelRecords({ scene: { t, totals } }: View<FourStrength>): Content {
  const rows = LEVELS.flatMap((level) => {
    const [won, lost, tied] = ['won', 'lost', 'tied'].map((result) => totals[result + level] ?? 0);
    if (!(won + lost + tied)) return [];
    return (
      <li>
        <Face level={level} />
        {t('levelRecord', { name: `${level} ${t(`level${level}`)}`, won, lost, tied })}
      </li>
    );
  });
  return rows.length > 0 && [<h3>{t('records')}</h3>, <ul class="scoreboard">{rows}</ul>];
}

import { h } from '@stencil/core';
import type { Page } from '../../../ui/overlay';
import type { View } from '../../../ui/view';
import type { FourStrength } from '../types';
import { Corner } from './corner';

export function helpPage({ scene: { t, position, names } }: View<FourStrength>): Page {
  const classic = position.rules === 'classic';
  const steps = [
    { text: t('helpDrop', { name: names[1] }), rows: '.1.. .... .... ..2.', stroke: 'M24 16v56m-8-9 8 9 8-9' },
    { text: t('helpAcross'), rows: '.... .... .222 1111', stroke: 'M0 72h72' },
    { text: t('helpUp'), rows: '.2.. 12.. 12.. 121.', stroke: 'M24 0v72' },
    {
      text: t(classic ? 'helpDiagonal' : 'helpNoDiagonal'),
      rows: '...1 ..12 .121 1222',
      stroke: classic ? 'M0 72 72 0' : 'M0 72 72 0M0 0l72 72',
    },
    { text: t('helpTie'), rows: '1122 2211 1122 2211' },
  ];
  return {
    title: t('help'),
    body: [
      <ul>
        {steps.map(({ text, ...picture }) => (
          <li>
            <Corner {...picture} />
            {text}
          </li>
        ))}
      </ul>,
      <p>{t('helpKeys')}</p>,
    ],
  };
}

import { h, type VNode } from '@stencil/core';
import type { Page } from '../../../ui/overlay';
import type { View } from '../../../ui/view';
import type { FourStrength } from '../types';
import type { Player } from '../model/board';
import { coinShapes } from '../../../ui/coin';

/** A corner of the board, four by four. `cells` gives each cell's player from the top left; 0 is empty. */
function Picture({ cells, stroke }: { cells: string; stroke: string }): VNode {
  return (
    <svg class="picture" viewBox="-14 -14 100 100" aria-hidden="true">
      {[...cells].map((owner, index) => (
        <g class={`p${owner}`} transform={`translate(${(index % 4) * 24} ${(index >> 2) * 24})`}>
          {owner === '0' ? <circle r="10" /> : coinShapes(Number(owner) as Player)}
        </g>
      ))}
      <path class="stroke" d={stroke} />
    </svg>
  );
}

export function helpPage({ scene: { t, position, names } }: View<FourStrength>): Page {
  const classic = position.rules === 'classic';
  const steps = [
    [t('helpDrop', { name: names[1] }), '0100000000000020', 'M24 16v56m-8-9 8 9 8-9'],
    [t('helpAcross'), '0000000002221111', 'M0 72h72'],
    [t('helpUp'), '0200120012001210', 'M24 0v72'],
    [
      t(classic ? 'helpDiagonal' : 'helpNoDiagonal'),
      '0001001201211222',
      classic ? 'M0 72 72 0' : 'M0 72 72 0M0 0l72 72',
    ],
    [t('helpTie'), '1122221111222211', ''],
  ];
  return {
    title: t('help'),
    body: [
      <ul>
        {steps.map(([text, cells, stroke]) => (
          <li>
            <Picture cells={cells} stroke={stroke} />
            {text}
          </li>
        ))}
      </ul>,
      <p>{t('helpKeys')}</p>,
    ],
  };
}

import { h, type VNode } from '@stencil/core';
import { Art } from '../../../ui/art';
import type { Page } from '../../../ui/overlay';
import { Steps } from '../../../ui/steps';
import type { View } from '../../../ui/view';
import type { KickShot } from '../types';
import type { TextKey } from '../texts';
import type { Playable } from '../model/state';
import { BALL, die } from '../art/things';
import { CardPicture } from './cards';

export function helpPage({ scene: { t, setup } }: View<KickShot>): Page {
  const { mode, halfTurns } = setup;
  const dice = (...values: number[]): VNode[] => values.map((value) => <Art of={die(value)} />);
  const card = (name: Playable): VNode => <CardPicture card={name} player={1} />;
  const steps: [VNode | VNode[], TextKey][] =
    mode === 'junior'
      ? [
          [dice(2, 5), 'helpRun'],
          [dice(3, 3), 'helpDoubles'],
          [card('shot-right'), 'helpShot'],
          [card('block-right'), 'helpClear'],
        ]
      : [
          [dice(2, 5), 'helpCards'],
          [card('pass'), 'helpPass'],
          [card('shot-left'), 'helpShotCard'],
          [card('intercept'), 'helpIntercept'],
          [card('block-left'), 'helpBlock'],
          [card('free-kick'), 'helpFreeKick'],
        ];
  return {
    title: t('howToPlay'),
    body: (
      <Steps
        steps={[...steps, [<Art of={BALL} />, 'helpEnd'] as const].map(([picture, key]) => [
          picture,
          t(key, { turns: halfTurns }),
        ])}
      />
    ),
  };
}

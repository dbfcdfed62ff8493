import { h, type VNode } from '@stencil/core';
import { Button } from './button';
import type { Page } from './overlay';
import type { CommonView } from './view';

export const PICTURES = {
  cat: 'M4 3l5 4h6l5-4v11a8 7 0 0 1-16 0zm5 9v1m6-1v1m-4 3h2',
  fish: 'M2 12q8-11 16 0l4-5v10l-4-5q-8 11-16 0m6-1v.1',
  sun: 'M12 8a4 4 0 1 0 .01 0M12 2v2m0 16v2M2 12h2m16 0h2M5 5l1 1m12 12 1 1M5 19l1-1M18 6l1-1',
  tree: 'M12 2l6 8h-3l5 7H4l5-7H6zm0 15v5',
  moon: 'M11 3a9 9 0 1 0 10 10A7 7 0 0 1 11 3',
  boat: 'M2 16h20l-4 5H6zm9 0V2l8 10h-8',
  house: 'M2 12 12 3l10 9M5 10v11h14V10m-9 11v-6h4v6',
  heart: 'M12 21 4 13a5 5 0 0 1 8-7 5 5 0 0 1 8 7z',
  crown: 'M4 19 2 6l6 5 4-7 4 7 6-5-2 13z',
};

export type Picture = keyof typeof PICTURES;

export function profilesPage({ scene: { t }, send }: CommonView): Page {
  return {
    title: t('who'),
    required: true,
    body: (
      <div class="tiles">
        {(Object.keys(PICTURES) as Picture[]).map((name) => (
          <Button
            key={name}
            name="profile"
            icon={PICTURES[name]}
            label={t(name)}
            onPress={() => send({ type: 'profile', profile: name })}
          />
        ))}
      </div>
    ),
  };
}

/** Shows who is playing, and asks again when pressed. */
export function LearnerButton({ scene: { t, profile }, send }: CommonView): VNode {
  const name = profile as Picture;
  return (
    <Button
      name="learner"
      icon={PICTURES[name]}
      label={t(name)}
      title={t('who')}
      onPress={() => send({ type: 'profile', profile: '' })}
    />
  );
}

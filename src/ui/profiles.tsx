import { h, type VNode } from '@stencil/core';
import { KEEPSAKES } from '../art/keepsakes';
import { ASK_WHO } from '../runtime/ask-again';
import { Art } from './art';
import { Button } from './button';
import type { Page } from './overlay';
import type { Draws } from './view';

export type Picture = keyof typeof KEEPSAKES;

export function profilesPage({ t, send }: Draws): Page {
  return {
    title: t('who'),
    required: true,
    body: (
      <div class="tiles profiles">
        {(Object.keys(KEEPSAKES) as Picture[]).map((name) => (
          <Button
            key={name}
            name="profile"
            icon={<Art of={KEEPSAKES[name]} />}
            label={t(name)}
            onPress={() => send({ type: 'profile', profile: name })}
          />
        ))}
      </div>
    ),
  };
}

/** Shows who is playing, and asks again when pressed. */
export function LearnerButton({ t, profile, send }: Draws<'profile'>): VNode {
  const name = profile as Picture;
  return (
    <Button
      name="learner"
      icon={<Art of={KEEPSAKES[name]} />}
      label={t('notYou')}
      title={t(name)}
      onPress={() => send(ASK_WHO)}
    />
  );
}

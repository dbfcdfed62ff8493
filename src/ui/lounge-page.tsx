import { h } from '@stencil/core';
import type { Page } from './overlay';
import type { CommonView } from './view';

/** The lounge covers this page once its file has arrived. */
export function loungePage({ scene: { t, profile, noStorage }, send }: CommonView<'lounge' | 'noLounge'>): Page {
  const attributes = { 'data-profile': profile, 'data-forgets': noStorage, onClose: () => send({ type: 'close' }) };
  return { title: t('lounge'), body: h('fs-lounge', attributes, t('noLounge')) };
}

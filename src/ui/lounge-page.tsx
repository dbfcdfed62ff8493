import { h } from '@stencil/core';
import type { Page } from './overlay';
import type { CommonView } from './view';

/** The lounge covers this page once its file has arrived. */
export function loungePage({ scene: { t }, send }: CommonView<'lounge' | 'noLounge'>): Page {
  return { title: t('lounge'), body: h('fs-lounge', { onClose: () => send({ type: 'close' }) }, t('noLounge')) };
}

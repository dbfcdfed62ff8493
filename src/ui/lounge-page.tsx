import { h } from '@stencil/core';
import type { Translate } from '../core/translate';
import type { Page } from './overlay';
import type { Draws } from './view';

type LoungeProps = Omit<Draws<'profile' | 'noStorage'>, 't'> & { t: Translate<'lounge' | 'noLounge'> };

/** The lounge covers this page once its file has arrived. */
export function loungePage({ t, profile, noStorage, send }: LoungeProps): Page {
  const attributes = { 'data-profile': profile, 'data-forgets': noStorage, onClose: () => send({ type: 'close' }) };
  return { title: t('lounge'), body: h('fs-lounge', attributes, t('noLounge')) };
}

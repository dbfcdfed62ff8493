import { h } from '@stencil/core';
import type { Translate } from '../core/translate';
import type { Pages } from './overlay';
import type { Draws } from './view';

type LoungeProps = Omit<Draws<'profile' | 'noStorage'>, 't'> & { t: Translate<'lounge' | 'noLounge' | 'loungeFailed'> };

/** The lounge covers its page once its file has arrived. */
export function loungePages({ t, profile, noStorage, send }: LoungeProps): Pages {
  const attributes = {
    'data-profile': profile,
    'data-forgets': noStorage,
    onClose: () => send({ type: 'close' }),
    onFailed: () => send({ type: 'open', page: 'lounge-failed' }),
  };
  return {
    lounge: () => ({ title: t('lounge'), body: h('fs-lounge', attributes, t('noLounge')) }),
    'lounge-failed': () => ({ title: t('lounge'), body: <p>{t('loungeFailed')}</p> }),
  };
}

import { h, type VNode } from '@stencil/core';
import { diagramSnippet, type Diagram } from '../../src/board/snippet';
import { isOnlyHere } from './address';
import { Warnings } from './controls';
import type { Texts } from './texts';

type OfferProps = Omit<Diagram, 'script'> & { site: string; texts: Texts };

/** The snippet that shows a position on any web page. `site` is where that page gets the script. */
export function DiagramOffer({ site, texts: { t }, ...diagram }: OfferProps): VNode {
  const snippet = diagramSnippet({ ...diagram, script: new URL('four-strength-board.js', site) });
  return (
    <details id="diagram">
      <summary>{t('diagramSnippet')}</summary>
      <Warnings lines={isOnlyHere(site) ? [t('diagramOnlyHere')] : []} />
      <text-to-copy field="diagram-snippet" label={t('diagramSnippet')} text={snippet} action={t('copy')} />
    </details>
  );
}

import { h, type VNode } from '@stencil/core';
import { columnOf, rowOf } from '../../src/board/geometry';
import { diagramSnippet, type Diagram } from '../../src/board/snippet';
import { shortcode } from '../../src/embed/package/shortcode';
import { isOnlyHere } from './address';
import { Warnings } from './controls';
import type { Texts } from './texts';

type OfferProps = Omit<Diagram, 'script'> & { site: string; texts: Texts };

function diagramShortcode({ moves, rules, marks = [] }: Omit<Diagram, 'script'>): string {
  const places = marks.map((cell) => `${columnOf(cell)}-${rowOf(cell)}`).join(' ');
  const options = { position: moves.replace(/\D/g, ''), rules, ...(places && { marks: places }) };
  return shortcode({ tag: 'four-strength-board', options });
}

/** The snippet that shows a position on any web page. `site` is where that page gets the script. */
export function DiagramOffer({ site, texts: { t }, ...diagram }: OfferProps): VNode {
  const snippet = diagramSnippet({ ...diagram, script: new URL('four-strength-board.js', site) });
  return (
    <details id="diagram">
      <summary>{t('diagramSnippet')}</summary>
      <Warnings lines={isOnlyHere(site) ? [t('diagramOnlyHere')] : []} />
      <text-to-copy field="diagram-snippet" label={t('diagramSnippet')} text={snippet} action={t('copy')} />
      <p>
        <a href="wordpress/four-strength.zip" download="four-strength.zip">
          WordPress (four-strength.zip)
        </a>
      </p>
      <text-to-copy
        field="diagram-shortcode"
        label="WordPress"
        rows={2}
        text={diagramShortcode(diagram)}
        action={t('copy')}
      />
    </details>
  );
}

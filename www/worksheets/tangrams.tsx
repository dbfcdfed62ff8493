import { h, type VNode } from '@stencil/core';
import TANS_TEXTS from 'locales:battleTans';
import { translator } from '../../src/core/translate';
import { FIGURE_IDS, figureOf, gradeOf, type FigureId } from '../../src/games/battle-tans/model/figures';
import { boundsOf, polygonsOf } from '../../src/games/battle-tans/model/pieces';
import { blank, Heading, Sheet, type SheetMaker } from './sheet';

/** Millimetres for a side of the small square. It is the same on every sheet, so one set of pieces serves all. */
const SCALE = 22;
const KEY_SCALE = 7;
const MARGIN = 0.05;
const A_SET = 4;
const GRADES: Record<string, number> = { easy: 1, medium: 2, hard: 3 };

function figurePicture(id: FigureId, scale: number, className: 'outline' | 'pieces', label: string): VNode {
  const polygons = polygonsOf(figureOf(id));
  const { left, top, right, bottom } = boundsOf(polygons.flat());
  const [width, height] = [right - left + 2 * MARGIN, bottom - top + 2 * MARGIN];
  const d = polygons.map((corners) => `M${corners.join(' ')}z`).join('');
  const size = { width: `${width * scale}mm`, height: `${height * scale}mm` };
  const viewBox = `${left - MARGIN} ${top - MARGIN} ${width} ${height}`;
  return (
    <svg class={className} viewBox={viewBox} {...size} role="img" aria-label={label}>
      <path d={d} />
      {/* A second, white copy hides the lines between the pieces and leaves the outer half of the outline. */}
      {className === 'outline' && <path d={d} class="cover" />}
    </svg>
  );
}

export function figureName(id: FigureId, lang: string): string {
  return translator(lang, [TANS_TEXTS[lang]])(`figure-${id}`);
}

export const tangramSheets: SheetMaker = ({ figure, level, key }, texts) => {
  const { t, lang } = texts;
  const ids = figure ? [figure as FigureId] : FIGURE_IDS.filter((id) => gradeOf(id) === GRADES[level]).slice(0, A_SET);
  const sheet = (id: FigureId): VNode => (
    <Sheet texts={texts} kind="tangram">
      <Heading title={figureName(id, lang)} beside={blank(t('name'))} />
      {figurePicture(id, SCALE, 'outline', figureName(id, lang))}
      <div class="cut-off">
        {figurePicture('square', SCALE, 'pieces', t('sevenPieces'))}
        <p>{t('cutOutPieces')}</p>
      </div>
    </Sheet>
  );
  const answer = (id: FigureId): VNode => (
    <figure>
      <figcaption>{figureName(id, lang)}</figcaption>
      {figurePicture(id, KEY_SCALE, 'pieces', figureName(id, lang))}
    </figure>
  );
  const answers = (
    <Sheet texts={texts} kind="tangram-key">
      <Heading title={t('answersTo', { title: t('tangrams') })} />
      <div class="six">{ids.map(answer)}</div>
    </Sheet>
  );
  return { pages: [...ids.map(sheet), ...(key === 'yes' ? [answers] : [])] };
};

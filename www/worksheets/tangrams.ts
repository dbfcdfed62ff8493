import TANS_TEXTS from 'locales:battleTans';
import { translator } from '../../src/core/translate';
import { FIGURE_IDS, figureOf, gradeOf, type FigureId } from '../../src/games/battle-tans/model/figures';
import { boundsOf, polygonsOf } from '../../src/games/battle-tans/model/pieces';
import { create } from '../shared/page';
import { svg } from '../shared/svg';
import { blank, heading, page, type SheetMaker } from './sheet';

/** Millimetres for a side of the small square. It is the same on every sheet, so one set of pieces serves all. */
const SCALE = 22;
const KEY_SCALE = 7;
const MARGIN = 0.05;
const A_SET = 4;
const GRADES: Record<string, number> = { easy: 1, medium: 2, hard: 3 };

function figurePicture(id: FigureId, scale: number, className: 'outline' | 'pieces', label: string): SVGElement {
  const polygons = polygonsOf(figureOf(id));
  const { left, top, right, bottom } = boundsOf(polygons.flat());
  const [width, height] = [right - left + 2 * MARGIN, bottom - top + 2 * MARGIN];
  const d = polygons.map((corners) => `M${corners.join(' ')}z`).join('');
  const size = { width: `${width * scale}mm`, height: `${height * scale}mm` };
  return svg(
    'svg',
    {
      class: className,
      viewBox: `${left - MARGIN} ${top - MARGIN} ${width} ${height}`,
      ...size,
      role: 'img',
      'aria-label': label,
    },
    svg('path', { d }),
    // A second, white copy hides the lines between the pieces and leaves the outer half of the outline.
    ...(className === 'outline' ? [svg('path', { d, class: 'cover' })] : []),
  );
}

export const tangramSheets: SheetMaker = ({ figure, level, key }, texts) => {
  const { t, lang } = texts;
  const nameOf = (id: FigureId): string => translator(lang, [TANS_TEXTS[lang]])(`figure-${id}`);
  const ids = figure ? [figure as FigureId] : FIGURE_IDS.filter((id) => gradeOf(id) === GRADES[level]).slice(0, A_SET);
  const sheet = (id: FigureId): HTMLElement =>
    page(
      texts,
      'tangram',
      heading(nameOf(id), blank(t('name'))),
      figurePicture(id, SCALE, 'outline', nameOf(id)),
      create(
        'div',
        { className: 'cut-off' },
        figurePicture('square', SCALE, 'pieces', t('sevenPieces')),
        create('p', {}, t('cutOutPieces')),
      ),
    );
  const answer = (id: FigureId): HTMLElement =>
    create('figure', {}, create('figcaption', {}, nameOf(id)), figurePicture(id, KEY_SCALE, 'pieces', nameOf(id)));
  const answers = page(
    texts,
    'tangram-key',
    heading(t('answersTo', { title: t('tangrams') })),
    create('div', { className: 'six' }, ...ids.map(answer)),
  );
  return { pages: [...ids.map(sheet), ...(key === 'yes' ? [answers] : [])] };
};

export function figureOptions(): HTMLOptionElement[] {
  return FIGURE_IDS.map((id) => new Option(translator('en', [TANS_TEXTS.en])(`figure-${id}`), id));
}

// Builds every figure in Make a puzzle from sloppy drops in random order, and compares what Share makes of it.
import { printTable } from './measure.js';
import { importSource } from './source.js';

const tans = (path) => `games/battle-tans/model/${path}`;
const model = await importSource('core/random', ...['figures', 'joining', 'outline', 'pieces', 'snapping'].map(tans));
const { FIGURE_IDS, PIECES, START, TABLE, figureOf, makesFigure, shifted, shiftedSome, snapShift } = model;

const ORDERS = 4;
const SLIP_PX = 4;
const TABLE_WIDTHS = [Infinity, 900, 600, 300];

function build(figure, slip, random) {
  let rests = START;
  const aims = [];
  for (const piece of model.shuffled(PIECES, random)) {
    const [length, angle] = [slip * Math.sqrt(random()), 2 * Math.PI * random()];
    aims[piece] = shifted(figure[piece], [length * Math.cos(angle), length * Math.sin(angle)]);
    const loose = rests.with(piece, aims[piece]);
    rests = shiftedSome(loose, [piece], snapShift(loose, [piece]));
  }
  return model.shapeMeant(rests, aims);
}

const percent = (part, all) => `${((100 * part.length) / all.length).toFixed(1)}%`;

printTable(
  TABLE_WIDTHS.map((width) => {
    const random = model.randomFrom(1);
    const runs = FIGURE_IDS.flatMap((id) => Array(ORDERS).fill(figureOf(id))).map((figure) => ({
      figure,
      made: build(figure, (SLIP_PX * TABLE.width) / width, random),
    }));
    const accepted = runs.filter(({ made }) => made);
    return {
      drops: width === Infinity ? 'exact' : `within ${SLIP_PX} px of ${width}`,
      builds: runs.length,
      accepted: percent(accepted, runs),
      'the very same outline': percent(
        accepted.filter(({ made, figure }) => makesFigure(made, figure)),
        runs,
      ),
    };
  }),
);

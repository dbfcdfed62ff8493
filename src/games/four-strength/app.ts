import type { App } from '../../runtime/app';
import { marking } from '../../runtime/marking';
import { momentOf, rulesOf } from './activities';
import { GAME } from './activities/turns';
import { en } from './texts';
import { fourStrength } from './model/game';
import { publicState } from './model/public-state';
import { SAVE_CODE } from './model/save-code';
import { readOptions } from './options';
import { MARKING } from './progress';
import { scene } from './scene';
import { contentOf, setupOf } from './setup';
import { allStars } from './stars';
import type { FourStrength } from './types';
import { tasks, update } from './update';

export const app: App<FourStrength> = {
  tag: 'four-strength',
  game: fourStrength,
  english: en,
  goals: ['finish', 'win', 'puzzles', 'lessons'],
  saveCode: SAVE_CODE,
  readOptions,
  settings: ({ rules, opponent, level, computerPlays, thinkAhead }) => [
    rules,
    opponent,
    level,
    computerPlays,
    thinkAhead,
  ],
  earnings: (t, rows) => t('stars', { count: allStars(rows) }),
  stars: allStars,
  pages: ({ options: { activity } }) => [
    'progress',
    activity === 'unit' && 'unit',
    (activity === 'play' || activity === 'puzzles') && 'puzzles',
    (activity === 'play' || activity === 'learn') && 'lessons',
  ],
  setup: setupOf,
  startUi: ({ state }) => ({ activity: GAME, settled: state, unjudged: [] }),
  update,
  tasks,
  scene,
  describe({ state, canceled, setup }) {
    const described = publicState(state, canceled);
    return described.turn === setup.computer ? { ...described, legalMoves: [] } : described;
  },
  stateOf(snapshot) {
    if (!rulesOf(snapshot.ui.activity).ownsBoard) return app.describe(snapshot.match);
    const { position, standing = position, open } = momentOf(snapshot);
    return { ...publicState(standing), ...(!open && { legalMoves: [] }) };
  },
  ...marking(MARKING),
  faults: (snapshot) => contentOf(snapshot).faults,
};

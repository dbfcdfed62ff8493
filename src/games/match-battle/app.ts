import type { App } from '../../runtime/app';
import { marking } from '../../runtime/marking';
import { gamesProgress } from '../../runtime/snapshot';
import { publicState } from './describe';
import { en } from './texts';
import { matchBattle, SAVE_CODE } from './model/game';
import { readOptions } from './options';
import { scene } from './scene';
import type { MatchBattle } from './types';
import { AT_REST, setupOf, tasks, update } from './update';

export const app: App<MatchBattle> = {
  tag: 'match-battle',
  game: matchBattle,
  english: en,
  goals: ['finish', 'win'],
  saveCode: SAVE_CODE,
  readOptions,
  settings: () => [],
  setup: setupOf,
  startUi: () => AT_REST,
  update,
  tasks,
  scene,
  describe: ({ state, canceled }) => publicState(state, canceled),
  ...marking<MatchBattle>({ workOut: gamesProgress }),
  faults: ({ options }) => options.faults,
};

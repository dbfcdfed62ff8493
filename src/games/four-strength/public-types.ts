export type { GameError } from '../../core/errors';
export type { Goal, Progress, SkillProgress } from '../../core/goal';
export type { Theme } from '../../platform/common-options';
export type { ErrorDetail, ProgressDetail } from '../../platform/events';
export type { MoveDetail, StateDetail } from './events';
export type { Strings } from './locales/en';
export type { Player, Rules } from './model/board';
export type { GameState, Scores } from './model/public-state';
export type { ActivityName, Opponent } from './options';

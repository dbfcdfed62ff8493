export type { ErrorCode } from '../../core/error-codes';
export type { GameError } from '../../core/errors';
export type { Goal, Progress, Scoring, SkillProgress } from '../../core/goal';
export type { Scores } from '../../core/two-players';
export type { SaveStorage } from '../../core/saved-record';
export type { Controls, Theme } from '../../runtime/options';
export type {
  Abilities,
  ActionsDetail,
  ErrorDetail,
  HostAction,
  ProgressDetail,
  ProgressReport,
} from '../../core/events';
export type { AnswerDetail, ChangeDetail, MoveDetail, StateDetail } from './events';
export type { LessonId } from './lessons/lesson';
export type { Strings } from './texts';
export type { Player, Rules } from './model/board';
export type { GameState } from './model/public-state';
export type { Skill } from './model/skills';
export type { Opponent } from '../../runtime/seats';
export type { ActivityName } from './options';

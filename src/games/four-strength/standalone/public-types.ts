export type { ErrorCode } from '../../../core/error-codes';
export type { ErrorDetail } from '../../../core/events';
export type { Theme } from '../../../runtime/options';
export type { MoveDetail, StateDetail } from '../events';
export type { Player, Rules } from '../model/board';
export type { GameState } from '../model/public-state';

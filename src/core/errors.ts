import type { ErrorCode } from './error-codes';

/** Why something was not done. Every refusal inside the games is one of these, returned and never thrown. */
export interface Refused {
  /** The code that programs branch on. Where a player is told, it is also the key of the text. */
  refused: string;
  /** The cause, in English, for a developer. */
  message?: string;
  /** The move at fault, from 1. */
  ply?: number;
}

export type Result<Value> = Value | Refused;

export function refuse(code: string, message: string): Refused {
  return { refused: code, message };
}

export function isRefused(result: unknown): result is Refused {
  return typeof result === 'object' && result !== null && 'refused' in result;
}

/** A refused call. Programs branch on `code`; `message` names the cause for a developer. */
export interface GameError extends Error {
  code: ErrorCode;
}

/** For the edge of the public API, where a refusal becomes an error. */
export function orThrow<Value>(result: Result<Value>): Value {
  if (!isRefused(result)) return result;
  const { refused: code, message = code, ...details } = result;
  throw Object.assign(new Error(message), { code }, details);
}

/** Shows a value inside a message, cut so that a huge input cannot flood the console. */
export function quote(value: unknown): string {
  const text = value && typeof value === 'object' ? typeof value : String(value);
  return `"${text.length > 60 ? text.slice(0, 60) + '…' : text}"`;
}

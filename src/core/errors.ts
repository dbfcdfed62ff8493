/** A refused call. Programs branch on `code`; `message` names the cause for a developer. */
export interface GameError extends Error {
  code: string;
}

export function gameError(code: string, message: string): GameError {
  return Object.assign(new Error(message), { code });
}

/** Shows a value inside a message, cut so that a huge input cannot flood the console. */
export function quote(value: unknown): string {
  const text = value && typeof value === 'object' ? typeof value : String(value);
  return `"${text.length > 60 ? text.slice(0, 60) + '…' : text}"`;
}

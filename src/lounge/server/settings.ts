import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

export interface Settings {
  host: string;
  port: number;
  /** Where classes are kept, without Redis. */
  dataDir: string;
  redisUrl?: string;
  /** Where browsers reach this one process, when several share Redis. */
  publicAddress?: string;
  /** Empty allows every origin. */
  allowedOrigins: string[];
  trustProxy: boolean;
  blackoutMs: number;
  drainMs: number;
}

export function readSettings(env: Record<string, string | undefined>): Settings {
  const text = (name: string): string | undefined => env[name]?.trim() || undefined;
  const whole = (name: string, fallback: number, max: number): number => {
    const value = Number(text(name) ?? fallback);
    if (!Number.isInteger(value) || value < 0 || value > max)
      throw new Error(`${name} is "${env[name]}". Use a whole number from 0 to ${max}.`);
    return value;
  };
  const origin = (typed: string): string => {
    if (!/^https?:\/\/[^*]+$/i.test(typed))
      throw new Error(`ALLOWED_ORIGINS has "${typed}". Use origins such as https://school.example.`);
    return new URL(typed).origin;
  };
  const redisUrl = text('REDIS_URL');
  // The value is not repeated, since it may hold a password.
  if (redisUrl && !(/^rediss?:\/\//.test(redisUrl) && URL.canParse(redisUrl)))
    throw new Error('REDIS_URL is not valid. Use the form redis://host:6379.');
  // Colyseus's client puts its own scheme in front.
  const publicAddress = text('PUBLIC_ADDRESS')?.replace(/^(https?|wss?):\/\/|\/+$/gi, '');
  if (publicAddress && (/\s|:\/\/|[?#]/.test(publicAddress) || !URL.canParse(`http://${publicAddress}`)))
    throw new Error(`PUBLIC_ADDRESS is "${env.PUBLIC_ADDRESS}". Use the form lounge.school.example:2567.`);
  return {
    dataDir: resolve(text('DATA_DIR') ?? join(homedir(), '.four-strength-lounge')),
    host: text('HOST') ?? '127.0.0.1',
    port: whole('PORT', 2567, 65_535),
    redisUrl,
    publicAddress,
    allowedOrigins:
      text('ALLOWED_ORIGINS')
        ?.split(/[\s,]+/)
        .filter(Boolean)
        .map(origin) ?? [],
    trustProxy: /^(1|true|yes)$/i.test(text('TRUST_PROXY') ?? ''),
    blackoutMs: 1000 * whole('BLACKOUT_SECONDS', 30, 120),
    drainMs: 1000 * whole('DRAIN_SECONDS', 20, 3600),
  };
}

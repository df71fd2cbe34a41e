import { resolve } from 'node:path';
import { type OidcConfig, readOidcConfig } from './oidc-config.ts';
import { badValue, StartupError } from './startup-error.ts';

export interface Config {
  /** 0 takes any free port. */
  port: number;
  /** Undefined means all interfaces. */
  host: string | undefined;
  /** Absolute. */
  dataDir: string;
  /** An origin, with no slash at the end. */
  publicUrl: string | null;
  databaseUrl: string | null;
  adminPassword: string | null;
  rateLimits: boolean;
  /** Other origins whose pages may call the API with a token. */
  allowedOrigins: readonly string[];
  oidc: OidcConfig | null;
}

export type Environment = Record<string, string | undefined>;

/** An empty variable counts as unset. */
export const readConfig = (env: Environment): Config => ({
  port: readPort(env.PORT || '4000'),
  host: env.HOST || undefined,
  dataDir: resolve(env.FACEDOWN_DATA_DIR || 'data'),
  publicUrl: env.FACEDOWN_PUBLIC_URL ? readOrigin('FACEDOWN_PUBLIC_URL', env.FACEDOWN_PUBLIC_URL) : null,
  databaseUrl: env.DATABASE_URL ? readDatabaseUrl(env.DATABASE_URL) : null,
  adminPassword: env.FACEDOWN_ADMIN_PASSWORD || null,
  rateLimits: readSwitch('FACEDOWN_RATE_LIMITS', env.FACEDOWN_RATE_LIMITS || 'on'),
  allowedOrigins: (env.FACEDOWN_ALLOWED_ORIGINS?.match(/[^\s,]+/g) ?? []).map((text) =>
    readOrigin('FACEDOWN_ALLOWED_ORIGINS', text),
  ),
  oidc: readOidcConfig(env),
});

function readPort(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw badValue('PORT', 'a number from 0 to 65535', text);
}

function readOrigin(name: string, text: string): string {
  const url = URL.canParse(text) && !text.includes('*') ? new URL(text) : null;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw badValue(name, 'an address with no path, like https://games.example.org', text);
}

function readDatabaseUrl(text: string): string {
  if (/^postgres(ql)?:\/\//.test(text)) return text;
  // The value is not repeated: it can hold a password.
  throw new StartupError('DATABASE_URL must look like postgresql://user:password@host:5432/database.');
}

function readSwitch(name: string, text: string): boolean {
  if (text === 'on' || text === 'off') return text === 'on';
  throw badValue(name, '"on" or "off"', text);
}

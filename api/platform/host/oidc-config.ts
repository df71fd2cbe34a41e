import type { Environment } from './config.ts';
import { badValue, StartupError } from './startup-error.ts';

export interface OidcConfig {
  readonly issuer: string;
  readonly clientId: string;
  readonly clientSecret: string;
  /** What the sign-in page calls the provider. */
  readonly name: string | null;
  readonly scope: string;
  /** The claim that finds a student at their first sign-in, and what of theirs it must equal. */
  readonly claim: string;
  readonly match: 'username' | 'id-number';
}

const PREFIX = 'FACEDOWN_OIDC_';
const REQUIRED = ['ISSUER', 'CLIENT_ID', 'CLIENT_SECRET'];
const OPTIONAL = ['NAME', 'SCOPE', 'CLAIM', 'MATCH'];
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

function readIssuer(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  const refuse = (expected: string) => badValue(`${PREFIX}ISSUER`, expected, text);
  if (url?.protocol !== 'https:' && !(url?.protocol === 'http:' && LOOPBACK.test(url.hostname)))
    throw refuse('an https address, or an http one on loopback');
  // Given the document's own address, openid-client would not check whose it is.
  if (url.href !== url.origin + url.pathname || url.pathname.includes('/.well-known/'))
    throw refuse('the issuer alone, without /.well-known/… or a query');
  return url.href;
}

/** Null if none of its variables is set. */
export function readOidcConfig(env: Environment): OidcConfig | null {
  const value = (name: string) => env[PREFIX + name]?.trim() ?? '';
  const given = [...REQUIRED, ...OPTIONAL].find(value);
  if (!given) return null;
  const missing = REQUIRED.filter((name) => !value(name)).map((name) => PREFIX + name);
  if (missing.length > 0) throw new StartupError(`${PREFIX}${given} needs ${missing.join(' and ')} too.`);

  const match = value('MATCH') || 'username';
  if (match !== 'username' && match !== 'id-number')
    throw badValue(`${PREFIX}MATCH`, '"username" or "id-number"', match);
  const scopes = (value('SCOPE') || 'profile email').split(/[\s,]+/);
  return {
    issuer: readIssuer(value('ISSUER')),
    clientId: value('CLIENT_ID'),
    clientSecret: value('CLIENT_SECRET'),
    name: value('NAME') || null,
    scope: [...new Set(['openid', ...scopes])].join(' '),
    claim: value('CLAIM') || 'preferred_username',
    match,
  };
}

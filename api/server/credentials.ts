import type { IncomingMessage } from 'node:http';
import { parse, serialize } from 'cookie';
import type { Client } from '../graphql/context.ts';
import { SESSION_MS } from '../roster/sessions.ts';
import type { Services } from '../services.ts';

export const GRAPHQL_PATH = '/graphql';

// Browsers share cookies between ports, so a demo must not overwrite a real server's.
const cookieName = ({ demo }: Services) => (demo ? 'facedown_demo' : 'facedown_session');

/** False for a page of another origin, the same host on another port included. Programs send no Origin. */
export function isOwnPage({ headers: { origin, host } }: IncomingMessage, { config }: Services): boolean {
  if (origin === undefined || origin === config.publicUrl) return true;
  return URL.canParse(origin) && new URL(origin).host === host?.toLowerCase();
}

/** Null when there is no bearer token; a malformed one is a token that matches nothing. */
export const bearerToken = (authorization: unknown): string | null =>
  typeof authorization === 'string' && /^bearer\b/i.test(authorization)
    ? authorization.slice('bearer'.length).trim()
    : null;

export function cookieToken(request: IncomingMessage, services: Services): string | null {
  return isOwnPage(request, services)
    ? (parse(request.headers.cookie ?? '')[cookieName(services)] ?? null)
    : null;
}

/** A null token clears the cookie. It is Secure only where the page is, since classrooms use plain http. */
export const sessionCookie = (request: IncomingMessage, services: Services, token: string | null): string =>
  serialize(cookieName(services), token ?? '', {
    httpOnly: true,
    sameSite: 'strict',
    path: GRAPHQL_PATH,
    secure: request.headers.origin?.startsWith('https:'),
    maxAge: token === null ? 0 : SESSION_MS / 1000,
  });

export const clientOf = (request: IncomingMessage): Client => ({
  address: request.socket.remoteAddress ?? '',
  device: request.headers['user-agent'] ?? null,
});

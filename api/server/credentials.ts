import type { IncomingMessage } from 'node:http';
import { parse, serialize } from 'cookie';
import type { Client } from '../graphql/context.ts';
import { SESSION_MS } from '../roster/sign-in/sessions.ts';
import type { Services } from '../services.ts';

export const GRAPHQL_PATH = '/graphql';

const MARK_COOKIE = 'facedown_browser';
const MARK_MS = 365 * 24 * 3_600_000;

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

/** Secure only where the page is, since classrooms use plain http. */
const cookie = (request: IncomingMessage, name: string, value: string, ms: number) =>
  serialize(name, value, {
    httpOnly: true,
    sameSite: 'strict',
    path: GRAPHQL_PATH,
    secure: request.headers.origin?.startsWith('https:'),
    maxAge: ms / 1000,
  });

/** A null token clears the cookie. */
export const sessionCookie = (request: IncomingMessage, services: Services, token: string | null): string =>
  cookie(request, cookieName(services), token ?? '', token === null ? 0 : SESSION_MS);

export const markCookie = (request: IncomingMessage, mark: string): string =>
  cookie(request, MARK_COOKIE, mark, MARK_MS);

export const browserMark = (request: IncomingMessage): string | null =>
  parse(request.headers.cookie ?? '')[MARK_COOKIE] ?? null;

/** Anyone can write X-Forwarded-For, so only the last entry counts, and only from a proxy on this computer. */
function addressOf({ socket, headers }: IncomingMessage, { config }: Services): string {
  const peer = socket.remoteAddress ?? '';
  const isProxy = config.publicUrl !== null && /^((::ffff:)?127\.|::1$)/.test(peer);
  return (isProxy && headers['x-forwarded-for']?.toString().split(',').at(-1)?.trim()) || peer;
}

export const clientOf = (request: IncomingMessage, services: Services): Client => ({
  address: addressOf(request, services),
  device: request.headers['user-agent'] ?? null,
});

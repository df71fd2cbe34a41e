import type { IncomingMessage } from 'node:http';
import { parse, serialize } from 'cookie';
import type { Client } from '../graphql/context.ts';
import { SESSION_MS } from '../roster/sign-in/sessions.ts';
import type { Services } from '../services.ts';
import { addressOf } from './limits/address.ts';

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

/** What follows "Bearer", or null for a value that does not begin with it. */
export const bearerToken = (authorization: unknown): string | null =>
  typeof authorization === 'string' && /^bearer(\s|$)/i.test(authorization)
    ? authorization.slice('bearer'.length).trim()
    : null;

/** Null for none, or for another scheme such as a proxy's Basic. A token without a scheme matches nothing. */
export const headerToken = ({ headers: { authorization } }: IncomingMessage): string | null =>
  bearerToken(authorization) ?? (authorization && !/\s/.test(authorization) ? '' : null);

export function cookieToken(request: IncomingMessage, services: Services): string | null {
  return isOwnPage(request, services)
    ? (parse(request.headers.cookie ?? '')[cookieName(services)] ?? null)
    : null;
}

/** Secure only where the page is, since classrooms use plain http. */
const isFromSecurePage = ({ headers }: IncomingMessage) => !!headers.origin?.startsWith('https:');

const cookie = (secure: boolean, name: string, value: string, ms: number) =>
  serialize(name, value, {
    httpOnly: true,
    sameSite: 'strict',
    path: GRAPHQL_PATH,
    secure,
    maxAge: ms / 1000,
  });

/** A null token clears the cookie. */
export const sessionCookie = (
  request: IncomingMessage,
  services: Services,
  token: string | null,
  secure = isFromSecurePage(request),
): string => cookie(secure, cookieName(services), token ?? '', token === null ? 0 : SESSION_MS);

export const markCookie = (request: IncomingMessage, mark: string): string =>
  cookie(isFromSecurePage(request), MARK_COOKIE, mark, MARK_MS);

export const browserMark = (request: IncomingMessage): string | null =>
  parse(request.headers.cookie ?? '')[MARK_COOKIE] ?? null;

export const clientOf = (request: IncomingMessage, services: Services): Client => ({
  address: addressOf(request, services.config),
  device: request.headers['user-agent'] ?? null,
});

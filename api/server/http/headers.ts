import { createHash } from 'node:crypto';
import type { Config } from '../../platform/host/config.ts';

const NO_EMBEDDING = ["base-uri 'none'", "frame-ancestors 'none'"];

/** For every response. A page replaces the content policy with its own, and a file the caching. */
export function securityHeaders({ publicUrl }: Config): Map<string, string> {
  const headers = new Map([
    ['content-security-policy', ["default-src 'none'", ...NO_EMBEDDING].join('; ')],
    ['cache-control', 'no-store'],
    ['x-content-type-options', 'nosniff'],
    ['x-frame-options', 'DENY'],
    ['cross-origin-resource-policy', 'same-origin'],
    // Not no-referrer, under which a browser may post with "Origin: null" even to its own server.
    ['referrer-policy', 'same-origin'],
    ['permissions-policy', 'camera=(), microphone=(), geolocation=()'],
  ]);
  if (!publicUrl?.startsWith('https:')) return headers;
  return headers
    .set('strict-transport-security', 'max-age=15552000')
    .set('cross-origin-opener-policy', 'same-origin');
}

/** Browsers hash a script with plain line feeds, whatever a checkout on Windows has made of them. */
const inlineScriptHashes = (html: string) =>
  [...html.replaceAll('\r\n', '\n').matchAll(/<script>(.*?)<\/script>/gs)].map(
    ([, script = '']) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
  );

/** The app's content policy, by the Host that it is asked for at. `html` is its one page. */
export function appPolicy(html: string): (host: string | undefined) => string {
  const fixed = [
    "default-src 'none'",
    ["script-src 'self'", ...inlineScriptHashes(html)].join(' '),
    // Menus and charts are placed by their style attributes. Safari before 15.4 reads only the first of these.
    "style-src 'self' 'unsafe-inline'",
    "style-src-elem 'self'",
    "img-src 'self' data:",
    "font-src 'self'",
    "manifest-src 'self'",
    "form-action 'self'",
    ...NO_EMBEDDING,
    "connect-src 'self'",
  ].join('; ');
  // Older Safari does not take 'self' to cover the page's own sockets.
  return (host = '') => (/^[a-z\d.-]+(:\d+)?$/i.test(host) ? `${fixed} ws://${host} wss://${host}` : fixed);
}

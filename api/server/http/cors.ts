import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Config } from '../../platform/host/config.ts';

const PREFLIGHT = {
  'access-control-allow-methods': 'GET, POST',
  'access-control-allow-headers': 'authorization, content-type',
  'access-control-max-age': '7200',
};

/**
 * Lets the pages of the allowed origins read the answer. Credentials are never allowed, and the cookie counts only
 * from our own pages in any case. True if the request was a preflight, which is then answered.
 */
export function handleCors(request: IncomingMessage, response: ServerResponse, config: Config): boolean {
  const { origin } = request.headers;
  if (origin === undefined || !config.allowedOrigins.includes(origin)) return false;
  response.setHeader('access-control-allow-origin', origin).setHeader('vary', 'Origin');
  if (request.method !== 'OPTIONS') return false;
  response.writeHead(204, PREFLIGHT).end();
  return true;
}

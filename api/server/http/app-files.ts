import { existsSync, readFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { appDirectory } from '../../platform/host/paths.ts';
import { appPolicy } from './headers.ts';

const isAsset = (path = '') => path.startsWith('/_app/immutable/');

/** Serves the built app. Any path that is not a file gets its one page, which routes in the browser. */
export function serveApp(): RequestListener {
  const page = join(appDirectory, 'index.html');
  if (!existsSync(page))
    return (_request, response) => response.writeHead(503).end('The app has not been built.');
  const policyAt = appPolicy(readFileSync(page, 'utf8'));
  const serve = sirv(appDirectory, {
    single: true,
    etag: true,
    gzip: true,
    brotli: true,
    setHeaders(response, path) {
      response.setHeader('cache-control', isAsset(path) ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });
  return (request, response) => {
    // Not in setHeaders, which a 304 skips: browsers apply a 304's policy to the page that they have kept.
    // An asset is no page, so it keeps the short policy that allows nothing.
    if (!isAsset(request.url)) response.setHeader('content-security-policy', policyAt(request.headers.host));
    serve(request, response);
  };
}

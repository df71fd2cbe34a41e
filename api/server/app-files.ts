import { existsSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import sirv from 'sirv';
import { appDirectory } from '../platform/paths.ts';

/** Serves the built app. Any path that is not a file gets its one page, which routes in the browser. */
export function serveApp(): RequestListener {
  if (!existsSync(appDirectory))
    return (_request, response) => response.writeHead(503).end('The app has not been built.');
  return sirv(appDirectory, {
    single: true,
    etag: true,
    gzip: true,
    brotli: true,
    setHeaders(response, path) {
      response.setHeader(
        'cache-control',
        path.startsWith('/_app/immutable/') ? 'public, max-age=31536000, immutable' : 'no-cache',
      );
    },
  });
}

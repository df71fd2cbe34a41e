import { createHash } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { GRAPHQL_PATH } from '../credentials.ts';
import { createFetcher, shareHeaders } from './in-browser.ts';
import * as games from '../../games/registry.ts';

interface Page {
  readonly zipped: Buffer;
  readonly policy: string;
  readonly etag: string;
}

// GraphiQL leaves an offset on the tabs that it opens with, and a pressed one jumps from under the pointer.
const STEADY_TABS = '.graphiql-tab { transform: none !important; }';

const NOTE = `<p id="note">You are whoever is signed in to the app in this browser. To be someone else, write
<code>{ "Authorization": "Bearer &lt;token&gt;" }</code> under Headers. It applies to every tab, and to subscriptions.</p>`;
const NOTE_STYLE = `
body { display: flex; flex-direction: column; height: 100vh; margin: 0; }
#root { flex: 1; min-height: 0; }
#root .graphiql-container { height: 100%; }
#note { margin: 0; padding: 0.5em 1em; background: #0d3b2e; color: #fffdf7; font: 14px/1.4 system-ui, sans-serif; }`;

/** Stands in for the call that starts GraphiQL, whose options cannot hold functions. */
const START = `((root, options) => {
  const edits = new EventTarget();
  (${shareHeaders})(monaco, edits);
  YogaGraphiQL.renderYogaGraphiQL(root, { ...options, fetcher: (${createFetcher})('${GRAPHQL_PATH}', edits) });
})(`;

const digest = (text: string) => createHash('sha256').update(text).digest('base64');

/** GraphiQL is nine megabytes, so it is loaded when first asked for and kept zipped. */
async function buildPage(): Promise<Page> {
  const { renderGraphiQL } = await import('@graphql-yoga/render-graphiql');
  const html = renderGraphiQL({
    title: 'Facedown playground',
    defaultTabs: Object.values(games).flatMap(({ examples = [] }) => examples),
    defaultEditorToolsVisibility: 'variables',
  })
    .replace('</style>', `${STEADY_TABS}${NOTE_STYLE}</style>`)
    .replace('<div id="root">', `${NOTE}$&`)
    .replace('globalAPI: false', 'globalAPI: true')
    .replace('YogaGraphiQL.renderYogaGraphiQL(', () => START);
  const script = html.slice(html.indexOf('<script>') + '<script>'.length, html.lastIndexOf('</script>'));
  // Its editor styles itself inline and runs its workers from blobs.
  const policy = [
    "default-src 'none'",
    `script-src 'sha256-${digest(script)}'`,
    "style-src 'unsafe-inline'",
    "img-src 'self' data:",
    'font-src data:',
    'worker-src blob:',
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
  return { zipped: await promisify(gzip)(html), policy, etag: `"${digest(html)}"` };
}

let page: Promise<Page> | undefined;

export const wantsPlayground = ({ method, headers }: IncomingMessage): boolean =>
  method === 'GET' && !!headers.accept?.includes('text/html');

export async function servePlayground({ headers }: IncomingMessage, response: ServerResponse): Promise<void> {
  const { zipped, policy, etag } = await (page ??= buildPage());
  response.setHeaders(
    new Map([
      ['content-type', 'text/html; charset=utf-8'],
      ['content-security-policy', policy],
      ['cache-control', 'no-cache'],
      ['vary', 'accept, accept-encoding'],
      ['etag', etag],
    ]),
  );
  if (headers['if-none-match'] === etag) response.writeHead(304).end();
  else if (/\bgzip\b/.test(String(headers['accept-encoding'])))
    response.setHeader('content-encoding', 'gzip').end(zipped);
  else response.end(await promisify(gunzip)(zipped));
}

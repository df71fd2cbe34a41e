import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { merged } from '../../platform/structures/collections.ts';
import { sha256 } from '../../platform/secrets.ts';
import { whenReady } from '../../platform/structures/awaitable.ts';
import type { Services } from '../../services.ts';
import type { MeteredContext } from '../limits/admission.ts';
import {
  browserMark,
  markCookie,
  clientOf,
  cookieToken,
  headerToken,
  isOwnPage,
  sessionCookie,
} from '../credentials.ts';
import { oidcClient } from '../oidc/routes.ts';
import { servePlayground, wantsPlayground } from '../playground/page.ts';
import type { Engine } from '../yoga.ts';

function contextOf(req: IncomingMessage, res: ServerResponse, services: Services) {
  const bearer = headerToken(req);
  // Any page can make a browser GET without saying where from, so only a POST is signed in by the cookie.
  const token = bearer ?? (req.method === 'POST' ? cookieToken(req, services) : null);
  const setCookie = (next: string | null, mark?: string) =>
    void res.setHeader('set-cookie', [
      sessionCookie(req, services, next),
      ...(mark ? [markCookie(req, mark)] : []),
    ]);
  const usesCookie = bearer === null && isOwnPage(req, services);
  const client = clientOf(req, services);
  return {
    services,
    client: usesCookie
      ? merged(client, { setCookie, browserMark: browserMark(req), oidc: oidcClient(req, res, services) })
      : client,
    token,
    tokenHash: token === null ? null : sha256(token),
    viewer: null,
    isGone: () => req.socket.destroyed,
  };
}

/** Queries and mutations as JSON, and subscriptions as server-sent events. */
export function createHttpEndpoint(services: Services, { yoga, accounts }: Engine): RequestListener {
  function answer(request: IncomingMessage, response: ServerResponse, context: MeteredContext): void {
    if (!wantsPlayground(request)) return void yoga(request, response, context);
    servePlayground(request, response).catch((err: unknown) => {
      services.log.error({ err }, 'The playground could not be served');
      response.writeHead(500).end();
    });
  }
  return (request, response) => {
    const context = contextOf(request, response, services);
    void whenReady(accounts.ofSender(context), (account) =>
      account.share.run(
        () => request.socket.destroyed || answer(request, response, merged(context, { account })),
      ),
    );
  };
}

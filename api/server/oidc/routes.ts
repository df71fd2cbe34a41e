import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import type { Client } from '../../graphql/context.ts';
import { refusalIn } from '../../platform/database/errors.ts';
import { Refusal } from '../../platform/refusal.ts';
import { CALLBACK_PATH, type Oidc, START_PATH } from '../../roster/sign-in/oidc/oidc.ts';
import { expired, notOffered } from '../../roster/sign-in/oidc/refusals.ts';
import type { Services } from '../../services.ts';
import { clientOf, sessionCookie } from '../credentials.ts';
import { dropFlow, isSecure, keepFlow, keptFlow } from './flow-cookies.ts';

const MAX_NEXT_LENGTH = 800;
const MAX_INVITATION_LENGTH = 100;
const HERE = 'http://facedown.invalid';

/** A path of the app, or else its first page. */
function ownPage(next: string | null): string {
  const url = next?.startsWith('/') && URL.canParse(next, HERE) ? new URL(next, HERE) : null;
  const path = url?.origin === HERE ? url.href.slice(HERE.length) : '/';
  // "/.//evil.example" has our origin, and a path that a browser would take for another's.
  return path.length > MAX_NEXT_LENGTH || /^\/(\/|auth\/|graphql)/.test(path) ? '/' : path;
}

/** The provider refuses any address but the registered one, so a forged Host leads nowhere. */
const redirectUriOf = ({ headers }: IncomingMessage, { config }: Services): string =>
  (config.publicUrl ?? `http://${headers.host}`) + CALLBACK_PATH;

/** For a mutation that sends the browser to the provider. */
export const oidcClient = (
  request: IncomingMessage,
  response: ServerResponse,
  services: Services,
): Client['oidc'] => ({
  redirectUri() {
    const { origin } = request.headers;
    const url = services.config.publicUrl;
    // The provider returns there, and a cookie that is set under another name would not follow.
    if (!url || !origin || new URL(origin).hostname === new URL(url).hostname)
      return redirectUriOf(request, services);
    throw new Refusal('CONFLICT', `Open ${url} and link your account there.`, {
      reason: 'OIDC_OTHER_ADDRESS',
      url,
    });
  },
  keep: (departure) =>
    void response.appendHeader('set-cookie', keepFlow(request, services.config, departure)),
});

/** Where a refusal is explained. The app knows each reason's text. */
interface Way {
  page: '/sign-in' | '/account';
  next?: string;
  invitation?: string;
}

interface Visit {
  readonly request: IncomingMessage;
  readonly response: ServerResponse;
  readonly query: URLSearchParams;
  readonly services: Services;
  readonly back: Way;
}

/** Returns where to send the browser. */
type Step = (visit: Visit, oidc: Oidc) => Promise<string>;

const start: Step = async ({ request, response, query, services, back }, oidc) => {
  const next = (back.next = ownPage(query.get('next')));
  const invitation = (back.invitation = query
    .get('invitation')
    ?.replaceAll(/[^\w-]/g, '')
    .slice(0, MAX_INVITATION_LENGTH));
  const errand = { redirectUri: redirectUriOf(request, services), next, invitation };
  const departure = await oidc.start(errand, query.get('prompt') === 'login');
  response.setHeader('set-cookie', keepFlow(request, services.config, departure));
  return departure.url;
};

const callback: Step = async ({ request, response, query, services, back }, oidc) => {
  const { config } = services;
  const state = query.get('state') ?? '';
  const flow = oidc.flowOf(keptFlow(request, config, state));
  if (flow?.state !== state) throw expired();
  response.setHeader('set-cookie', dropFlow(config, state));
  Object.assign(
    back,
    flow.linkSessionId ? { page: '/account' } : { next: flow.next, invitation: flow.invitation },
  );
  const token = await oidc.finish(flow, query, clientOf(request, services));
  // A Strict cookie may be set on the way back, and the app's own requests then carry it.
  if (token) response.appendHeader('set-cookie', sessionCookie(request, services, token, isSecure(config)));
  return flow.next;
};

function refusalPage(error: unknown, { back: { page, next, invitation }, services }: Visit): string {
  const refusal = refusalIn(error);
  if (!refusal) services.log.error({ err: error }, 'A sign-in through OpenID failed');
  const { reason, ...blanks } = refusal?.details ?? {};
  return `${page}?${new URLSearchParams({
    refused: reason ?? refusal?.code ?? 'FAULT',
    ...(blanks.seconds && { seconds: String(blanks.seconds) }),
    ...(blanks.max && { max: String(blanks.max) }),
    ...(next && next !== '/' && { next }),
    ...(invitation && { invitation }),
  })}`;
}

export function oidcRoutes(services: Services): [string, RequestListener][] {
  const route = (step: Step): RequestListener =>
    async function (request, response) {
      if (request.method !== 'GET') return void response.writeHead(405, { allow: 'GET' }).end();
      const query = new URL(request.url ?? '', HERE).searchParams;
      const visit: Visit = { request, response, query, services, back: { page: '/sign-in' } };
      const going = services.oidc ? step(visit, services.oidc) : Promise.reject(notOffered());
      const location = await going.catch((error: unknown) => refusalPage(error, visit));
      response.writeHead(302, { location }).end();
    };
  return [
    [START_PATH, route(start)],
    [CALLBACK_PATH, route(callback)],
  ];
}

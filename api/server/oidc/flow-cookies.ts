import type { IncomingMessage } from 'node:http';
import { parse, serialize } from 'cookie';
import type { Config } from '../../platform/host/config.ts';
import { FLOW_MS } from '../../roster/sign-in/oidc/flow.ts';
import type { Departure } from '../../roster/sign-in/oidc/oidc.ts';

/** Each tab has a cookie of its own. More would outgrow what proxies allow for a header. */
const MOST_FLOWS = 3;

export const isSecure = ({ publicUrl }: Config): boolean => !!publicUrl?.startsWith('https:');

/** A university's other sites share its domain. `__Host-` keeps them from planting a flow of their own. */
const prefix = (config: Config) => `${isSecure(config) ? '__Host-' : ''}facedown_oidc_`;

const nameOf = (config: Config, state: string) => prefix(config) + state.slice(0, 8);

/** Lax, since the way back from the provider is cross-site. */
const cookie = (config: Config, name: string, value: string, ms: number) =>
  serialize(name, value, {
    httpOnly: true,
    sameSite: 'lax',
    path: '/',
    secure: isSecure(config),
    maxAge: ms / 1000,
  });

const sentBy = (request: IncomingMessage) => parse(request.headers.cookie ?? '');

/** Browsers list the oldest first, and those make room. */
export function keepFlow(
  request: IncomingMessage,
  config: Config,
  { state, signedFlow }: Departure,
): string[] {
  const outdated = Object.keys(sentBy(request))
    .filter((name) => name.startsWith(prefix(config)) && /^[\w-]+$/.test(name))
    .slice(0, 1 - MOST_FLOWS);
  return [
    cookie(config, nameOf(config, state), signedFlow, FLOW_MS),
    ...outdated.map((name) => cookie(config, name, '', 0)),
  ];
}

export const keptFlow = (request: IncomingMessage, config: Config, state: string): string =>
  sentBy(request)[nameOf(config, state)] ?? '';

export const dropFlow = (config: Config, state: string): string =>
  cookie(config, nameOf(config, state), '', 0);

import { networkInterfaces } from 'node:os';
import { Refusal } from '../refusal.ts';
import { type AdapterKind, adapterKind } from './adapters.ts';

const MAX_ADDRESS_LENGTH = 200;

export interface MachineAddress {
  readonly host: string;
  readonly network: string;
}

/** The IPv4 addresses at which a server bound to `boundTo` can be reached from outside, the likeliest first. */
export function machineAddresses(
  boundTo: string | undefined,
  networks = networkInterfaces(),
): MachineAddress[] {
  const all = Object.entries(networks).flatMap(([network, addresses = []]) =>
    addresses
      .filter(
        ({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'),
      )
      .map((info) => ({ host: info.address, network, kind: adapterKind(network, info) })),
  );
  const ofKind = (wanted: AdapterKind) => all.filter(({ kind }) => kind === wanted);
  // Phones are on Wi-Fi, which a school often keeps apart from its cables.
  const real = [...ofKind('wireless'), ...ofKind('other')];
  const likely = real.length > 0 ? real : ofKind('doubtful');
  const everywhere = boundTo === undefined || boundTo === '0.0.0.0' || boundTo === '::';
  const offered = everywhere ? likely : all.filter(({ host }) => host === boundTo);
  return offered.map(({ host, network }) => ({ host, network }));
}

/** What a teacher typed, as an origin. */
export function cleanAddress(typed: string): string {
  const text = typed.includes('://') ? typed.trim() : `http://${typed.trim()}`;
  const url = text.length <= MAX_ADDRESS_LENGTH && URL.canParse(text) ? new URL(text) : null;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new Refusal('BAD_INPUT', 'An address has no path, and looks like http://192.168.1.20:4000.', {
    reason: 'BAD_ADDRESS',
  });
}

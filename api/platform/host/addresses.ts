import { networkInterfaces } from 'node:os';
import { Refusal } from '../refusal.ts';

const MAX_ADDRESS_LENGTH = 200;

/** Networks that exist inside the machine or reach it from elsewhere, and so are seldom the classroom's. */
const VIRTUAL =
  /^(docker|br-|bridge|veth|virbr|vbox|vmnet|tun|tap|utun|wg|zt|tailscale)|virtual|vmware|vethernet/i;

export interface MachineAddress {
  readonly host: string;
  readonly network: string;
}

/** The IPv4 addresses at which a server bound to `boundTo` can be reached from outside, the likeliest first. */
export function machineAddresses(
  boundTo: string | undefined,
  networks = networkInterfaces(),
): MachineAddress[] {
  const everywhere = boundTo === undefined || boundTo === '0.0.0.0' || boundTo === '::';
  return Object.entries(networks)
    .flatMap(([network, addresses = []]) =>
      addresses
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map(({ address }) => ({ host: address, network })),
    )
    .filter(({ host }) => !host.startsWith('169.254.') && (everywhere || host === boundTo))
    .toSorted((a, b) => Number(VIRTUAL.test(a.network)) - Number(VIRTUAL.test(b.network)));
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

import type { IncomingMessage } from 'node:http';
import { isIPv6 } from 'node:net';
import type { Config } from '../../platform/host/config.ts';

/** Some proxies add the client's port, which is new for each connection. */
function withoutPort(entry: string): string {
  const bracketed = /^\[(.*)\]/.exec(entry)?.[1];
  return bracketed ?? (isIPv6(entry) ? entry : entry.replace(/:\d+$/, ''));
}

/** An IPv6 host chooses the last half of its address freely, so its network counts as the address. */
function networkOf(address: string): string {
  const canonical = new URL(`http://[${address.replace(/%.*/, '')}]`).hostname.slice(1, -1);
  const [head = [], tail = []] = canonical.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  if (groups.slice(0, 6).join(':') !== '0:0:0:0:0:ffff') return `${groups.slice(0, 4).join(':')}::/64`;
  const mapped = groups.slice(6).map((group) => parseInt(group, 16));
  return mapped.flatMap((group) => [group >> 8, group & 255]).join('.');
}

/**
 * What allowances are counted for when nobody is signed in. Anyone can write X-Forwarded-For, so only its last entry
 * counts, and only from a proxy on this computer.
 */
export function addressOf({ socket, headers }: IncomingMessage, { publicUrl }: Config): string {
  const peer = socket.remoteAddress ?? '';
  const isProxy = publicUrl !== null && /^((::ffff:)?127\.|::1$)/.test(peer);
  const forwarded = isProxy && headers['x-forwarded-for']?.toString().split(',').at(-1)?.trim();
  const address = forwarded ? withoutPort(forwarded) : peer;
  return isIPv6(address) ? networkOf(address) : address;
}

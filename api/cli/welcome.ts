import { machineAddresses } from '../platform/host/addresses.ts';
import type { Config } from '../platform/host/config.ts';

const originOf = (host: string, port: number) => `http://${host.includes(':') ? `[${host}]` : host}:${port}`;

/** The addresses to open, for the console. The set-up link is a secret, so it is never logged. */
export function welcome({ host, publicUrl }: Config, port: number, setupKey: string | null): string {
  const isEverywhere = host === undefined || host === '0.0.0.0' || host === '::';
  const local = originOf(isEverywhere ? 'localhost' : host, port);
  const onNetwork = isEverywhere ? machineAddresses(host) : [];
  return [
    '',
    `Facedown is running at ${local}`,
    ...(publicUrl ? [`  Public address:  ${publicUrl}`] : []),
    ...onNetwork.map((address) => `  On this network: ${originOf(address.host, port)}`),
    `  API playground:  ${publicUrl ?? local}/graphql`,
    ...(setupKey
      ? ['', 'Create the first account with this one-time link:', `  ${publicUrl ?? local}/setup#${setupKey}`]
      : []),
    '',
    'Press Ctrl-C to stop.',
  ].join('\n');
}

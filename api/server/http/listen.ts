import { once } from 'node:events';
import type { Server } from 'node:http';
import type { Config } from '../../platform/host/config.ts';
import { StartupError } from '../../platform/host/startup-error.ts';

/** A whole school may connect in the same second. */
const BACKLOG = 4096;

function explain({ code, message }: NodeJS.ErrnoException, { port, host }: Config): string {
  const remedy = 'Choose another with PORT or --port.';
  if (code === 'EADDRINUSE') return `Port ${port} is taken by another program. ${remedy}`;
  if (code === 'EACCES') return `This user may not open port ${port}. ${remedy}`;
  if (code === 'EADDRNOTAVAIL' || code === 'ENOTFOUND' || code === 'EAI_AGAIN') {
    return `HOST must be an address of this computer, not ${JSON.stringify(host)}.`;
  }
  return `Port ${port} cannot be opened: ${message}.`;
}

export async function listen(server: Server, config: Config): Promise<void> {
  server.listen({ port: config.port, host: config.host, backlog: BACKLOG });
  await once(server, 'listening').catch((error) => Promise.reject(new StartupError(explain(error, config))));
}

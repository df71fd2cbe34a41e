import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { unprivileged } from './postgres.ts';
import { findProgram, freePort } from './programs.ts';

export const findPgBouncer = () => findProgram(['pgbouncer'], ['/usr/sbin']);

/** PgBouncer on loopback, in front of one database. What `settings` leaves out is as it comes. */
export async function startPgBouncer(databaseUrl: string, settings: string) {
  const url = new URL(databaseUrl);
  const port = await freePort();
  const directory = mkdtempSync(join(tmpdir(), 'facedown-pgbouncer-'));
  chmodSync(directory, 0o755);
  writeFileSync(
    join(directory, 'pgbouncer.ini'),
    `[databases]\n* = host=${url.hostname} port=${url.port} user=${url.username}\n[pgbouncer]\n` +
      `listen_addr = 127.0.0.1\nlisten_port = ${port}\nunix_socket_dir =\nauth_type = any\n${settings}\n`,
  );
  const pooler = spawn(findPgBouncer(), ['pgbouncer.ini'], { ...unprivileged(), cwd: directory });
  const exited = once(pooler, 'exit');
  await new Promise((resolve, reject) => {
    let log = '';
    pooler.stderr.on('data', (text) => (log += text).includes('process up') && resolve(null));
    void exited.then(() => reject(new Error(`PgBouncer ended early: ${log}`)));
  });
  url.port = String(port);
  return {
    url: url.href,
    async stop() {
      pooler.kill('SIGKILL');
      await exited;
      rmSync(directory, { recursive: true });
    },
  };
}

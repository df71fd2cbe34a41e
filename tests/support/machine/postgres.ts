import { execFile, execFileSync, spawnSync } from 'node:child_process';
import {
  appendFileSync,
  chownSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { findProgram, freePort } from './programs.ts';

const DEBIAN = '/usr/lib/postgresql';

/** The directory of PostgreSQL's server programs. */
export function findPostgres(): string | undefined {
  if (process.env.POSTGRES_BIN) return process.env.POSTGRES_BIN;
  const debian = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : [];
  const initdb = findProgram(['initdb'], debian);
  return initdb && dirname(realpathSync(initdb));
}

/** PostgreSQL refuses to run as root. */
export function unprivileged(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

/** A throwaway server on loopback. It syncs only if `durable`, as a benchmark needs. With `tls`, it has a certificate for localhost. */
export async function startPostgres({ durable = false, tls = false } = {}) {
  const programs = findPostgres();
  if (!programs) throw new Error('PostgreSQL is not installed. Install it, or set POSTGRES_BIN.');
  const directory = mkdtempSync(join(tmpdir(), 'facedown-postgres-'));
  const owner = unprivileged();
  if (owner) chownSync(directory, owner.uid, owner.gid);
  const run = (program: string, ...args: string[]) =>
    promisify(execFile)(join(programs, program), ['-D', directory, ...args], { ...owner, cwd: tmpdir() });

  const port = await freePort();
  await run('initdb', '--username=postgres', '--auth=trust', '--encoding=UTF8', '--locale=C', '--no-sync');
  // The time zone is not UTC, so that code which assumes so fails here.
  appendFileSync(
    join(directory, 'postgresql.conf'),
    `port = ${port}\nlisten_addresses = '127.0.0.1'\nunix_socket_directories = ''\nfsync = ${durable}\ntimezone = 'Asia/Tokyo'\n`,
  );
  if (tls) {
    const files = ['-keyout', 'server.key', '-out', 'server.crt'];
    const subject = ['-subj', '/CN=localhost', '-addext', 'subjectAltName=DNS:localhost'];
    execFileSync('openssl', ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', ...files, ...subject], {
      ...owner,
      cwd: directory,
      stdio: 'pipe',
    });
    appendFileSync(join(directory, 'postgresql.conf'), 'ssl = on\n');
  }
  const start = () => run('pg_ctl', '--log', join(directory, 'log'), 'start');
  const crash = () => run('pg_ctl', '--mode=immediate', 'stop');
  // The server is a daemon, and would outlive an interrupted run.
  function remove() {
    process.off('exit', remove);
    spawnSync(join(programs, 'pg_ctl'), ['-D', directory, '--mode=immediate', 'stop'], {
      ...owner,
      cwd: tmpdir(),
    });
    rmSync(directory, { recursive: true, force: true });
  }
  process.on('exit', remove);
  await start();

  return {
    url: `postgresql://postgres@127.0.0.1:${port}/postgres`,
    directory,
    /** Stops it without a checkpoint. `start` brings it back. */
    crash,
    start,
    remove: async () => remove(),
  };
}

// A copy of the running database: its data files, its control file as it was before them, and then its log.
// Opening the copy replays the log, as after a crash. Another process copies the files, so no move waits for that.
// pg_backup_start is not used: it begins a new 16 MB log file, and PostgreSQL does not survive lacking room for one.
import { once } from 'node:events';
import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, readFile, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { databaseDirectory } from '../platform/host/paths.ts';
import { isDiskFull } from '../platform/database/errors.ts';
import type { Query } from '../platform/database/query.ts';
import { Refusal } from '../platform/refusal.ts';

const LOG = 'pg_wal';
const SLOTS = 'pg_replslot';
/** It names the checkpoint from which the log is replayed. */
const CONTROL = join('global', 'pg_control');

/** The running database, for as long as one copy of it is being made. */
export interface CopySource {
  start(): Promise<unknown>;
  /** Refuses if any of the log that the copy needs was discarded meanwhile. */
  stop(): Promise<unknown>;
}

/** The server's side. A slot keeps checkpoints from discarding the log until the copier has it. */
export class BaseBackups {
  private holder: object | null = null;
  private firstLogFile: string | undefined;

  constructor(private readonly query: Query) {}

  async start(copier: object): Promise<void> {
    if (this.holder) throw new Refusal('CONFLICT', 'Another backup is being taken. Wait until it is done.');
    this.holder = copier;
    await this.clear();
    await this.query(`SELECT pg_create_physical_replication_slot('backup', true)`).catch((error: unknown) => {
      // A full disk is when a backup is wanted most. The log hardly moves then, and `stop` checks.
      if (!isDiskFull(error)) throw error;
    });
    const [checkpoint] = await this.query<{ file: string }>(
      'SELECT redo_wal_file AS file FROM pg_control_checkpoint()',
    );
    this.firstLogFile = checkpoint?.file;
  }

  async stop(): Promise<void> {
    const kept = await this.query('SELECT FROM pg_ls_waldir() WHERE name = $1', [this.firstLogFile]);
    if (kept.length === 0)
      throw new Refusal('CONFLICT', 'The database changed too much while it was copied. Try again.');
  }

  /** For when the copier has gone, done or not. */
  async release(copier: object): Promise<void> {
    if (this.holder === copier) await this.clear().finally(() => (this.holder = null));
  }

  /** Also for start-up: a slot outlives a crash, and would let the log grow for ever. */
  async clear(): Promise<void> {
    await this.query(
      `SELECT pg_drop_replication_slot(slot_name) FROM pg_replication_slots WHERE slot_name = 'backup'`,
    );
  }
}

/** Not Node's copyFile, which on Windows can keep the database from opening the file meanwhile. */
async function copyFile(from: string, to: string): Promise<void> {
  const source = createReadStream(from, { highWaterMark: 1 << 20 });
  // A file that has vanished must not leave an empty copy.
  await once(source, 'open');
  await pipeline(source, createWriteStream(to));
}

/** Files may change or vanish under it. Replaying the log makes up for both. */
async function copyTree(from: string, to: string): Promise<void> {
  await mkdir(to, { recursive: true });
  for (const entry of await readdir(from, { withFileTypes: true })) {
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    const copy = entry.isDirectory() ? copyTree : copyFile;
    if (entry.name === LOG || entry.name === SLOTS) await mkdir(target);
    else
      await copy(source, target).catch((error: NodeJS.ErrnoException) => {
        if (error.code !== 'ENOENT') throw error;
      });
  }
}

/** The copier's side. It writes nothing to the data directory. */
export async function copyRunning(dataDir: string, copyDir: string, source: CopySource): Promise<void> {
  const [from, to] = [databaseDirectory(dataDir), databaseDirectory(copyDir)];
  await source.start();
  const control = await readFile(join(from, CONTROL));
  await copyTree(from, to);
  await writeFile(join(to, CONTROL), control);
  await copyTree(join(from, LOG), join(to, LOG));
  await source.stop();
}

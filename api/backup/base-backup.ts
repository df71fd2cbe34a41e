// PostgreSQL's low-level base backup: pg_backup_start, the data files, pg_backup_stop, and then the log.
// The server only marks its start and its end. Another process copies the files, so no move waits for that.
import { copyFile, mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { databaseDirectory } from '../platform/database/embedded/backend.ts';
import type { Query } from '../platform/database/query.ts';
import { Refusal } from '../platform/refusal.ts';

const LOG = 'pg_wal';
const SLOTS = 'pg_replslot';

/** The running database, for as long as one copy of it is being made. */
export interface CopySource {
  start(): Promise<unknown>;
  /** Returns the label, which says what stretch of the log makes the copied files consistent. */
  stop(): Promise<string>;
}

/** The server's side. A slot keeps checkpoints from discarding the log until the copier has it. */
export class BaseBackups {
  private holder: object | null = null;

  constructor(private readonly query: Query) {}

  async start(copier: object): Promise<void> {
    if (this.holder) throw new Refusal('CONFLICT', 'Another backup is being taken. Wait until it is done.');
    this.holder = copier;
    await this.clear();
    await this.query(`SELECT pg_create_physical_replication_slot('backup', true)`);
    await this.query(`SELECT pg_backup_start('facedown', true)`);
  }

  async stop(): Promise<string> {
    const [ended] = await this.query<{ labelfile: string }>('SELECT labelfile FROM pg_backup_stop(false)');
    if (!ended) throw new Error('pg_backup_stop gave no label');
    return ended.labelfile;
  }

  /** For when the copier has gone, done or not. */
  async release(copier: object): Promise<void> {
    if (this.holder === copier) await this.clear().finally(() => (this.holder = null));
  }

  /** Also for start-up: a slot outlives a crash, and would let the log grow for ever. */
  async clear(): Promise<void> {
    const dropped = await this.query(
      `SELECT pg_drop_replication_slot(slot_name) FROM pg_replication_slots WHERE slot_name = 'backup'`,
    );
    // PostgreSQL cannot be asked whether a backup is in progress; stopping one that is not fails.
    if (dropped.length > 0) await this.stop().catch(() => {});
  }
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

/** The copier's side. PostgreSQL refuses to open the copy unless it can replay all that the label names. */
export async function copyRunning(dataDir: string, copyDir: string, source: CopySource): Promise<void> {
  const [from, to] = [databaseDirectory(dataDir), databaseDirectory(copyDir)];
  await source.start();
  await copyTree(from, to);
  await writeFile(join(to, 'backup_label'), await source.stop());
  await copyTree(join(from, LOG), join(to, LOG));
}

// A backup is gzipped lines of JSON: a header, pages of rows, and an end that shows nothing was cut off.
import { createReadStream, createWriteStream, existsSync, rmSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import type { AppliedMigration } from '../platform/database/migrations.ts';
import { StartupError } from '../platform/host/startup-error.ts';

export const FORMAT = 1;

export interface Header {
  facedownBackup: number;
  takenAt: string;
  migrations: AppliedMigration[];
}

/** Each value is in PostgreSQL's text form, which every type has and reads back exactly. */
export interface Page {
  table: string;
  columns: string[];
  rows: (string | null)[][];
}

export interface End {
  sequences: { name: string; value: string }[];
  rowCount: number;
}

export type Line = Header | Page | End;

export function requireNew(file: string): void {
  if (existsSync(file)) throw new StartupError(`${file} already exists. Choose another name.`);
}

/** The file appears only once it is whole and on the disk. Only its owner may read it. */
export async function writeLines(file: string, lines: AsyncIterable<Line>): Promise<void> {
  requireNew(file);
  const draft = `${file}.${process.pid}.partial`;
  async function* text() {
    for await (const line of lines) yield `${JSON.stringify(line)}\n`;
  }
  const removeDraft = () => existsSync(draft) && rmSync(draft);
  process.on('exit', removeDraft);
  try {
    await pipeline(text, createGzip(), createWriteStream(draft, { flags: 'wx', mode: 0o600, flush: true }));
    await rename(draft, file);
  } catch (error) {
    const { syscall, message } = error as NodeJS.ErrnoException;
    throw syscall ? new StartupError(`${file} cannot be written: ${message}.`) : error;
  } finally {
    process.off('exit', removeDraft);
    removeDraft();
  }
}

export async function* readLines(file: string): AsyncGenerator<Line> {
  const source = createReadStream(file);
  const text = createGunzip();
  source.on('error', (error) => text.destroy(error)).pipe(text);
  try {
    for await (const line of createInterface({ input: text })) yield JSON.parse(line);
  } catch (error) {
    const { syscall, message } = error as NodeJS.ErrnoException;
    throw syscall ? new StartupError(`${file} cannot be read: ${message}.`) : damaged(file);
  } finally {
    source.destroy();
  }
}

const damaged = (file: string) => new StartupError(`${file} is not a Facedown backup, or is damaged.`);

/** Reads the file to its end, so that a bad one is refused before any database is touched. */
export async function verify(file: string): Promise<Header> {
  let header: Header | undefined;
  let [rowCount, isWhole] = [0, false];
  for await (const line of readLines(file)) {
    if (typeof line !== 'object' || line === null) throw damaged(file);
    if ('facedownBackup' in line) header = line;
    if (!header) throw damaged(file);
    if (header.facedownBackup > FORMAT) {
      throw new StartupError(`${file} comes from a newer release of Facedown. Upgrade Facedown to use it.`);
    }
    if ('rows' in line) rowCount += line.rows.length;
    isWhole = 'rowCount' in line && line.rowCount === rowCount;
  }
  if (!header || !isWhole) throw damaged(file);
  return header;
}

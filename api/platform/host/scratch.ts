import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isDiskFull } from '../database/errors.ts';
import { StartupError } from './startup-error.ts';

export interface Scratch {
  path: string;
  remove(): void;
}

const VARIABLE = process.platform === 'win32' ? 'TEMP' : 'TMPDIR';

/** An owner-only temporary directory, which goes when the process exits, if not before. */
export function scratchDirectory(parent = tmpdir()): Scratch {
  let path: string;
  try {
    path = mkdtempSync(join(parent, 'facedown-'));
  } catch (error) {
    // Node's message is "CODE: what it means, call 'path'".
    const [cause] = (error as Error).message.split(',');
    throw new StartupError(
      `The temporary directory ${parent} cannot be used (${cause}). Set ${VARIABLE} to another.`,
    );
  }
  const remove = () => {
    process.off('exit', remove);
    rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  };
  process.on('exit', remove);
  return { path, remove };
}

/** For an error from a database in a scratch directory, whose own path would mean nothing to the reader. */
export function blameScratch(error: unknown): unknown {
  // One that has no cause is about something else, and says so already.
  const isExplained = error instanceof StartupError && !error.cause;
  if (isExplained || !isDiskFull(error)) return error;
  return new StartupError(
    `The temporary directory ${tmpdir()} has too little room for the database. Free some, or set ${VARIABLE} to another.`,
  );
}

import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { workerPath } from '../../platform/host/paths.ts';
import { KeyedMutex } from '../../platform/structures/keyed-mutex.ts';
import { problem } from './problems.ts';
import { type Corrections, emptyReading, MAX_BYTES, type Reading } from './reading.ts';

const PATIENCE_MS = 30_000;
const resourceLimits = { maxOldGenerationSizeMb: 512 };
const readers = new KeyedMutex();

async function read(workerData: { bytes: Buffer; corrections: Corrections }): Promise<Reading> {
  const worker = new Worker(workerPath('roster-file'), { workerData, resourceLimits });
  try {
    const [reading] = await once(worker, 'message', { signal: AbortSignal.timeout(PATIENCE_MS) });
    return reading as Reading;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== 'ABORT_ERR' && code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
    return emptyReading([problem('DAMAGED')]);
  } finally {
    void worker.terminate();
  }
}

/** Reads off the thread that serves games, and one file at a time, so that imports never take more than a core. */
export async function readInWorker(contentBase64: string, corrections: Corrections): Promise<Reading> {
  if (/[^\w+/=\s-]/.test(contentBase64)) return emptyReading([problem('NOT_BASE64')]);
  const bytes = Buffer.from(contentBase64, 'base64');
  if (bytes.length > MAX_BYTES) return emptyReading([problem('TOO_LARGE')]);
  return readers.run('file', () => read({ bytes, corrections }));
}

// Runs PGlite off the event loop. Each message of PostgreSQL's wire protocol gets exactly one reply.
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { protocol } from '@electric-sql/pglite';
import { joinForTransfer } from './bytes.ts';
import { openPGlite } from './pglite.ts';

export type ToWorker = Uint8Array | 'close';
export type FromWorker = Uint8Array | 'ready' | { fatal: string };

const port = parentPort as MessagePort;

function die(fatal: string): never {
  port.postMessage({ fatal } satisfies FromWorker);
  // This ends the thread alone, even from within WebAssembly.
  process.exit(1);
}

function describe(error: unknown): string {
  const { errno, message } = error as { errno?: number; message?: string };
  const EMSCRIPTEN_ENOSPC = 51;
  return errno === EMSCRIPTEN_ENOSPC ? 'No space left on device' : (message ?? `error ${errno}`);
}

const database = await openPGlite(workerData, die).catch((error) => die(describe(error)));

/** The streaming call spares PGlite's parsing of the reply, and does all its work before it returns. */
function execute(request: Uint8Array): Uint8Array<ArrayBuffer> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  database
    .execProtocolRawStream(request, { syncToFs: false, onRawData: (chunk) => chunks.push(chunk.slice()) })
    .catch((error) => die(describe(error)));
  return chunks.length === 1 && chunks[0] ? chunks[0] : joinForTransfer(chunks);
}

/** PGlite has one session for life, so a new connection clears away what the last one left. */
function resetSession(): void {
  if (database.isInTransaction()) execute(protocol.serialize.query('ROLLBACK'));
  execute(protocol.serialize.query('DISCARD ALL'));
}

port.on('message', (request: ToWorker) => {
  if (request === 'close') return void database.close().finally(() => process.exit(0));
  const isStartup = request[0] === 0;
  if (isStartup) resetSession();
  const reply = execute(request);
  port.postMessage(reply, [reply.buffer]);
});
port.postMessage('ready' satisfies FromWorker);

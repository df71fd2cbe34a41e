// The server, from its start until it is told to stop.
import { once } from 'node:events';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { startFacedown } from '../facedown.ts';
import type { Config } from '../platform/host/config.ts';
import { blameScratch } from '../platform/host/scratch.ts';
import { StartupError } from '../platform/host/startup-error.ts';
import { createLog } from '../platform/log.ts';
import { Refusal } from '../platform/refusal.ts';
import { openConsole } from './console-server.ts';

export interface ToServer {
  readonly config: Config;
  readonly demo: boolean;
  readonly logLevel: string;
}

export interface Started {
  readonly port: number;
  readonly setupKey: string | null;
}

/** A text is a line of the log, which the thread's own stderr would lose in a crash. */
export type FromServer = string | Started | { readonly refusal: string };

const parent = parentPort as MessagePort;
const tell = (message: FromServer) => parent.postMessage(message);
const { config, demo, logLevel }: ToServer = workerData;
const log = createLog(logLevel, { write: tell });

/** Returns what stops it. */
async function start(): Promise<() => Promise<void>> {
  const { port, setupKey, services, stop } = await startFacedown(config, { log, demo });
  // With PostgreSQL a command opens the database itself, and the bus tells the servers.
  const closeConsole = demo || config.databaseUrl ? null : await openConsole(config.dataDir, services);
  process.on('unhandledRejection', (err) => log.error({ err }, 'A promise failed unheard'));
  tell({ port, setupKey });
  return () => Promise.resolve(closeConsole?.()).then(stop);
}

/** An error loses its class on the way to another thread, so one that is meant for the reader goes as a text. */
function explain(cause: unknown): null {
  const error = demo ? blameScratch(cause) : cause;
  if (!(error instanceof StartupError || error instanceof Refusal)) throw error;
  tell({ refusal: error.message });
  return null;
}

const stop = await start().catch(explain);
if (stop) await once(parent, 'message').then(stop);

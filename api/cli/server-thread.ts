import { once } from 'node:events';
import { SHARE_ENV, Worker } from 'node:worker_threads';
import { workerPath } from '../platform/host/paths.ts';
import { StartupError } from '../platform/host/startup-error.ts';
import type { FromServer, Started, ToServer } from './server.worker.ts';

/**
 * Four times Node 20's default, so that few moves outlive a collection. A command cannot choose this for its main
 * thread, and that is why the server has a thread of its own.
 */
const HEAP = { maxYoungGenerationSizeMb: 192 };

export interface ServerThread extends Started {
  stop(): Promise<void>;
}

function crash(code: number): never {
  throw new Error(`The server's thread ended by itself, with code ${code}`);
}

/** Once it has started, a crash of the thread is an uncaught exception here. */
export function startServerThread(workerData: ToServer): Promise<ServerThread> {
  const worker = new Worker(workerPath('server'), { workerData, resourceLimits: HEAP, env: SHARE_ENV });
  async function stop(): Promise<void> {
    worker.off('exit', crash).postMessage('stop');
    await once(worker, 'exit');
  }
  return new Promise((resolve, reject) => {
    worker.once('error', reject);
    worker.on('message', (message: FromServer) => {
      if (typeof message === 'string') return void process.stderr.write(message);
      if ('refusal' in message) return reject(new StartupError(message.refusal));
      worker.off('error', reject).once('exit', crash);
      resolve({ ...message, stop });
    });
  });
}

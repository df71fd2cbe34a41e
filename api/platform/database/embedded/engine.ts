import { setFlagsFromString } from 'node:v8';
import { Worker } from 'node:worker_threads';
import { DatabaseDown } from '../errors.ts';
import { workerPath } from '../../host/paths.ts';
import type { FromWorker, ToWorker } from './database.worker.ts';

// By default V8 optimises much of PostgreSQL that only its start runs, which costs a second of CPU and 60 MB.
setFlagsFromString('--wasm-tiering-budget=100000000');

type OnReply = (reply: Uint8Array) => void;

/** One life of the database's worker thread. */
export class Engine {
  /** Rejects if the database cannot be opened. */
  readonly ready: Promise<void>;
  /** Resolves with the reason once the thread is gone, and another may open the directory. */
  readonly ended: Promise<DatabaseDown>;
  private readonly worker: Worker;
  private readonly awaited: OnReply[] = [];
  private failure = 'it stopped';
  private replies = 0;

  constructor(directory: string) {
    this.worker = new Worker(workerPath('database'), { workerData: directory, execArgv: [] });
    this.worker.on('error', (error) => (this.failure = error.message));
    this.ended = new Promise((resolve) =>
      this.worker.once('exit', () => resolve(new DatabaseDown(this.failure))),
    );
    this.ready = new Promise((resolve, reject) => {
      this.worker.on('message', (message: FromWorker) => {
        if (message instanceof Uint8Array) this.receive(message);
        else if (message === 'ready') resolve();
        else this.failure = message.fatal;
      });
      void this.ended.then(reject);
    });
  }

  send(request: Uint8Array<ArrayBuffer>, onReply: OnReply): void {
    if (this.awaited.push(onReply) === 1) this.worker.ref();
    this.worker.postMessage(request, [request.buffer]);
  }

  /** Ends the thread if one request takes this long. It counts ticks, so a laptop's sleep is no stall. */
  endIfStalledFor(ms: number): void {
    const TICKS = 10;
    let [seen, ticks] = [this.replies, 0];
    const watch = setInterval(() => {
      ticks = this.awaited.length > 0 && this.replies === seen ? ticks + 1 : 0;
      seen = this.replies;
      if (ticks < TICKS) return;
      clearInterval(watch);
      this.failure = `a query stalled for ${ms} ms`;
      void this.worker.terminate();
    }, ms / TICKS).unref();
    void this.ended.then(() => clearInterval(watch));
  }

  async close(): Promise<void> {
    // No reply will come, which keeps the process alive and the watch on until the thread has ended.
    this.awaited.push(() => {});
    this.worker.ref();
    this.worker.postMessage('close' satisfies ToWorker);
    await this.ended;
  }

  private receive(reply: Uint8Array): void {
    this.replies++;
    const onReply = this.awaited.shift();
    if (this.awaited.length === 0) this.worker.unref();
    onReply?.(reply);
  }
}

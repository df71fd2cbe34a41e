import { Worker } from 'node:worker_threads';
import { workerPath } from '../../platform/host/paths.ts';
import type { AnyHouseRules } from '../definition/house-rules.ts';
import type { SolverJob } from '../definition/strategy.ts';
import type { Report, Results, Task } from './serve.ts';

/** The tables are typed arrays, outside the heap. */
const HEAP = { maxOldGenerationSizeMb: 256, maxYoungGenerationSizeMb: 16 };
/** An editor asks at each change, so the worker waits this long for more before it gives its memory back. */
const IDLE_MS = 60_000;

/** One game's worker for matches, started when it is needed. It takes one task at a time. */
export class MatchThread {
  private worker: Worker | null = null;
  private idle: NodeJS.Timeout | undefined;

  constructor(private readonly name: string) {}

  /** Aborting ends the worker, since nothing else can interrupt it. */
  async run<Given extends Task>(
    houseRules: AnyHouseRules,
    task: Given,
    { signal, onProgress }: SolverJob,
  ): Promise<Results[Given['type']]> {
    clearTimeout(this.idle);
    const worker = (this.worker ??= new Worker(workerPath(this.name), { resourceLimits: HEAP }));
    const stop = () => this.stop();
    signal.addEventListener('abort', stop);
    try {
      return await new Promise((resolve, reject) => {
        worker
          .on('message', (report: Report<Results[Given['type']]>) =>
            'done' in report ? onProgress(report.done) : resolve(report.result),
          )
          .on('error', reject)
          .on('exit', () => reject(new Error(`${this.name} stopped without a result`)))
          .postMessage({ houseRules, task });
      });
    } catch (error) {
      stop();
      throw error;
    } finally {
      signal.removeEventListener('abort', stop);
      for (const event of ['message', 'error', 'exit']) worker.removeAllListeners(event);
      if (this.worker) this.idle = setTimeout(stop, IDLE_MS).unref();
    }
  }

  stop(): void {
    clearTimeout(this.idle);
    void this.worker?.terminate();
    this.worker = null;
  }
}

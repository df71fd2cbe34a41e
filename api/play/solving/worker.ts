import { serialize } from 'node:v8';
import { parentPort, Worker, workerData } from 'node:worker_threads';
import { workerPath } from '../../platform/host/paths.ts';
import type { AnyHouseRules } from '../definition/house-rules.ts';
import type { Progress, SolverJob } from '../definition/strategy.ts';

/** A solver's tables are typed arrays, outside the heap. These stop one that has gone wrong. */
const HEAP = { maxOldGenerationSizeMb: 64, maxYoungGenerationSizeMb: 8 };
/** What the objects around a solution's arrays take. */
const OVERHEAD_BYTES = 32 * 1024;

type Message<Solution> = { readonly done: number } | { readonly solution: Solution };

/** Runs `<name>.worker.ts`, which calls `serveSolver`, so that solving holds up nobody's move. */
export function solveInWorker<Solution>(
  name: string,
  houseRules: AnyHouseRules,
  { signal, onProgress }: SolverJob,
): Promise<Solution> {
  return new Promise((resolve, reject) => {
    const worker = new Worker(workerPath(name), { workerData: houseRules, resourceLimits: HEAP });
    signal.addEventListener('abort', () => void worker.terminate());
    worker
      .on('message', (message: Message<Solution>) =>
        'done' in message ? onProgress(message.done) : resolve(message.solution),
      )
      .once('error', reject)
      .once('exit', () => reject(new Error(`${name} stopped without a solution`)));
  });
}

export function serveSolver<HouseRules>(
  solve: (houseRules: HouseRules, onProgress: Progress) => unknown,
): void {
  const solution = solve(workerData, (done) => parentPort?.postMessage({ done }));
  parentPort?.postMessage({ solution });
}

export const bytesIn = (solution: unknown): number => serialize(solution).length + OVERHEAD_BYTES;

import { Worker } from 'node:worker_threads';
import { workerPath } from '../platform/host/paths.ts';

/**
 * Runs `<name>.worker.ts` when its result is first wanted, so that solving holds up neither start-up nor
 * anyone's move. The result is kept for the life of the process; a failure is not.
 */
export function solvedOnce<Solution, Result>(
  name: string,
  use: (solution: Solution) => Result,
): () => Promise<Result> {
  let solved: Promise<Result> | undefined;
  const solve = () =>
    new Promise<Solution>((resolve, reject) => {
      new Worker(workerPath(name)).once('message', resolve).once('error', reject);
    });
  return () =>
    (solved ??= solve().then(use, (error: unknown) => {
      solved = undefined;
      throw error;
    }));
}

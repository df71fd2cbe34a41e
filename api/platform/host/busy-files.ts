const PAUSE_MS = 50;
const ATTEMPTS = 100;

/** Windows reports a rename of what another program has open as a lack of permission. */
const isBusy = ({ code, syscall }: NodeJS.ErrnoException) =>
  process.platform === 'win32' && (code === 'EBUSY' || (code === 'EPERM' && syscall === 'rename'));

/**
 * On Windows a virus scanner, the search indexer or a backup can hold a file for a moment. This waits up to
 * five seconds for it, and blocks the thread meanwhile, so it is not for the one that serves games.
 */
export function whenNotBusy<Result>(operation: () => Result): Result {
  for (let attempt = 1; ; attempt++) {
    try {
      return operation();
    } catch (error) {
      if (attempt === ATTEMPTS || !isBusy(error as NodeJS.ErrnoException)) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MS);
    }
  }
}

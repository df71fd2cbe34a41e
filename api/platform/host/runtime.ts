import { setFlagsFromString } from 'node:v8';

/** What the command would pass to Node if it could. Call it before the server's thread starts. */
export function tuneRuntime(): void {
  // Otherwise graphql-js checks at each step that it is installed only once.
  process.env.NODE_ENV ??= 'production';
  // Where memory is plentiful V8 lets the heap grow to four times what is in use, and a laptop has other uses for it.
  setFlagsFromString('--heap-growing-percent=35');
  // With the task, each full collection starts some 60 MB sooner, and they are what holds moves up.
  setFlagsFromString('--no-incremental-marking-task');
  // More would crowd the event loop off a laptop's few cores during each full collection.
  setFlagsFromString('--concurrent-marking-max-worker-num=1');
}

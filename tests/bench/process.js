import { fork } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/** Starts a server on loopback, and waits until it prints its address. */
export async function startProcess(script, env) {
  const { PATH, BENCH_PROFILE } = process.env;
  const child = fork(here(script), {
    execArgv: ['--expose-gc', '--import', new URL('probe.js', import.meta.url).href],
    stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    env: { PATH, BENCH_PROFILE, NODE_ENV: 'production', HOST: '127.0.0.1', PORT: '0', ...env },
  });
  let errors = '';
  child.stderr.on('data', (text) => (errors = (errors + text).slice(-4000)));
  const exited = once(child, 'close');
  const orExit = (work) =>
    Promise.race([work, exited.then(() => Promise.reject(new Error(`${script} ended: ${errors}`)))]);

  const port = await orExit(
    new Promise((resolve) =>
      child.stdout.on('data', (text) => {
        const found = /http:\/\/(?:127\.0\.0\.1|localhost):(\d+)/.exec(text);
        if (found) resolve(Number(found[1]));
      }),
    ),
  );
  return {
    port,
    /** CPU in microseconds and memory in bytes; with 'collect', after a garbage collection. 'begin' and 'end' mark a window to profile. */
    async usage(request = 'read') {
      child.send(request);
      return (await orExit(once(child, 'message')))[0];
    },
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      await exited;
    },
  };
}

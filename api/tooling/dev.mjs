// Serves the app through Vite, which reloads pages in place, and restarts the API when its source changes.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { watch } from 'node:fs';
import { dirname } from 'node:path';
import { filesUnder, inRoot, run, say, stopWithNpm } from './shell.mjs';
import { buildApi, typeApp, writeSchema } from './steps.mjs';

const HOST = '127.0.0.1';
const apiPort = process.env.PORT || '4000';

stopWithNpm();
await buildApi();
await writeSchema();
typeApp();
const { createServer } = await import('vite');
process.env.FACEDOWN_API_URL = `http://${HOST}:${apiPort}`;
const vite = await createServer({ clearScreen: false, server: { host: HOST } });
await vite.listen();

const env = { ...process.env, HOST, PORT: apiPort, FACEDOWN_PUBLIC_URL: vite.resolvedUrls?.local[0] };

/** Starts the API, and returns what stops it. */
function startApi() {
  const api = spawn(process.execPath, [inRoot('dist', 'main.js'), ...process.argv.slice(2)], {
    env,
    stdio: 'inherit',
  });
  const exited = once(api, 'exit');
  return () => (api.kill(), exited);
}

let stopApi = startApi();
let lastRestart = Promise.resolve();

async function restart() {
  await stopApi();
  // A build that fails exits, so it gets a process of its own.
  const isBuilt = run(process.execPath, ['api/tooling/build.mjs', 'api']);
  if (isBuilt && run(process.execPath, ['api/tooling/schema.mjs']) && typeApp()) stopApi = startApi();
  else say('Waiting for the next change…');
}

/** @type {NodeJS.Timeout | undefined} */
let settling;

// Folder by folder: on Linux, Node 20's recursive watch loses a file that an editor replaces.
for (const folder of new Set([...filesUnder('api'), ...filesUnder('prisma')].map(dirname))) {
  if (folder.startsWith('api/generated')) continue;
  watch(inRoot(folder), (_change, name) => {
    if (name === 'generated') return;
    clearTimeout(settling);
    settling = setTimeout(() => (lastRestart = lastRestart.then(restart)), 100);
  });
}

for (const signal of ['SIGINT', 'SIGTERM']) {
  process.once(signal, () => void lastRestart.then(() => stopApi()).then(() => process.exit()));
}

import { startFacedown } from '../facedown.js';
import { milliseconds, repeated } from '../statistics.js';

/** From spawning the server on an existing database to its first answer. */
export async function warmStart(server) {
  await server.stop();
  const ms = await milliseconds(async () => {
    await server.start();
    await (await server.connect()).ask('{ serverInfo { needsSetup } }');
  });
  const { rss } = await server.usage();
  await server.signIn();
  return { ms, 'RSS MB': rss / 1e6 };
}

export async function start({ runs }) {
  const server = await startFacedown();
  try {
    return { 'warm start': await repeated(runs, () => warmStart(server)) };
  } finally {
    await server.remove();
  }
}

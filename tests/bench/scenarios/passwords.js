import { setTimeout as sleep } from 'node:timers/promises';
import { PASSWORD, SIGN_IN, startFacedown } from '../facedown.js';
import { inParallel, milliseconds, repeated } from '../statistics.js';

const STUDENTS = 120;

/** A lecture hall signs in with passwords in the same instant, while a bystander keeps asking something small. */
async function once(server) {
  const sockets = await inParallel(STUDENTS, 8, () => server.connect());
  const before = await server.usage();
  const signIn = (socket) => socket.ask(SIGN_IN, { username: 'admin', password: PASSWORD });
  let ms;
  const all = milliseconds(() => Promise.all(sockets.map(signIn))).then((taken) => (ms = taken));
  let [slowest, peak] = [0, 0];
  while (ms === undefined) {
    slowest = Math.max(slowest, await milliseconds(() => server.anonymous.ask('{ __typename }')));
    peak = Math.max(peak, (await server.usage()).rss);
    await Promise.race([all, sleep(50)]);
  }
  return { 'last in, ms': ms, "bystander's slowest, ms": slowest, 'more RSS, MB': (peak - before.rss) / 1e6 };
}

export async function passwords({ runs }) {
  const server = await startFacedown();
  try {
    return { '120 sign-ins at once': await repeated(runs, () => once(server)) };
  } finally {
    await server.remove();
  }
}

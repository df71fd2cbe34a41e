// Loaded into each measured server, ours and the peers' alike. Answers with its CPU, all threads, and memory.
import { mkdirSync, writeFileSync } from 'node:fs';
import { Session } from 'node:inspector';
import { join } from 'node:path';
import { isMainThread } from 'node:worker_threads';

/** Each measured window gets a profile of the event loop, with no setting up or warming in it. */
function profileInto(folder) {
  const session = new Session();
  session.connect();
  session.post('Profiler.enable');
  mkdirSync(folder, { recursive: true });
  const save = (_error, { profile }) =>
    writeFileSync(join(folder, `${process.pid}-${Date.now()}.cpuprofile`), JSON.stringify(profile));
  process.on('message', (request) => {
    if (request === 'begin') session.post('Profiler.start');
    if (request === 'end') session.post('Profiler.stop', save);
  });
}

if (isMainThread && process.send) {
  if (process.env.BENCH_PROFILE) profileInto(process.env.BENCH_PROFILE);
  process.on('message', (request) => {
    if (request === 'collect') for (let pass = 0; pass < 2; pass++) globalThis.gc();
    const { user, system } = process.cpuUsage();
    const peakRss = process.resourceUsage().maxRSS * 1024;
    process.send({ cpu: user + system, peakRss, ...process.memoryUsage() });
  });
  process.on('disconnect', () => process.exit());
  process.channel.unref();
}

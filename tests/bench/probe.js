// Loaded into each measured server, ours and the peers' alike. Answers with its CPU, all threads, and memory.
import { isMainThread } from 'node:worker_threads';

if (isMainThread && process.send) {
  process.on('message', (request) => {
    if (request === 'collect') for (let pass = 0; pass < 2; pass++) globalThis.gc();
    const { user, system } = process.cpuUsage();
    const peakRss = process.resourceUsage().maxRSS * 1024;
    process.send({ cpu: user + system, peakRss, ...process.memoryUsage() });
  });
  process.on('disconnect', () => process.exit());
  process.channel.unref();
}

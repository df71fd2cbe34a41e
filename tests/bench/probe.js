// Loaded into each measured server, ours and the peers' alike. Answers with its CPU, all threads, and memory.
import { mkdirSync, writeFileSync } from 'node:fs';
import { Session } from 'node:inspector';
import { join } from 'node:path';
import { BroadcastChannel, isMainThread, workerData } from 'node:worker_threads';

/** Each measured window gets a profile of the event loop, with no setting up or warming in it. */
function profilerInto(folder) {
  const session = new Session();
  session.connect();
  session.post('Profiler.enable');
  mkdirSync(folder, { recursive: true });
  const save = (_error, { profile }) =>
    writeFileSync(join(folder, `${process.pid}-${Date.now()}.cpuprofile`), JSON.stringify(profile));
  return (request) => {
    if (request === 'begin') session.post('Profiler.start');
    if (request === 'end') session.post('Profiler.stop', save);
  };
}

let profiler;

function usage(request) {
  if (process.env.BENCH_PROFILE) (profiler ??= profilerInto(process.env.BENCH_PROFILE))(request);
  if (request === 'collect') for (let pass = 0; pass < 2; pass++) globalThis.gc();
  const { user, system } = process.cpuUsage();
  return { cpu: user + system, peakRss: process.resourceUsage().maxRSS * 1024, ...process.memoryUsage() };
}

// Facedown serves from a thread, whose heap and event loop are the ones to measure.
const channel = new BroadcastChannel('probe');
channel.unref();
if (isMainThread) {
  let isInThread = false;
  channel.addEventListener('message', () => (isInThread = true), { once: true });
  process.on('message', (request) =>
    isInThread ? channel.postMessage(request) : process.send(usage(request)),
  );
  channel.addEventListener('message', ({ data }) => data && process.send(data));
  process.on('disconnect', () => process.exit());
  process.channel.unref();
} else if (workerData?.config) {
  channel.addEventListener('message', ({ data }) => channel.postMessage(usage(data)));
  channel.postMessage(null);
} else channel.close();

import { setTimeout as sleep } from 'node:timers/promises';
import { quantile } from './statistics.js';

/**
 * Plays every table through a warm-up and a measured window. With `paceMs` each table moves that often, at
 * its own phase; without, as soon as both players hold the last state. `cpu` gives microseconds so far.
 */
export async function playWindow(tables, cpu, { warmMs, windowMs, paceMs = 0 }) {
  let latencies = [];
  let playing = true;
  const start = performance.now();
  const played = Promise.all(
    tables.map(async (table) => {
      for (let due = start + Math.random() * paceMs; ; due += paceMs) {
        if (paceMs) await sleep(Math.max(0, due - performance.now()));
        if (!playing) return;
        const latency = await table.move();
        latencies.push(latency);
      }
    }),
  );
  const wait = (ms) => Promise.race([sleep(ms), played]);

  await wait(warmMs);
  const before = { cpu: await cpu('begin'), at: performance.now() };
  latencies = [];
  await wait(windowMs);
  const after = { cpu: await cpu('end'), at: performance.now() };
  const measured = latencies.splice(0);
  playing = false;
  await played;
  return { cpu: after.cpu - before.cpu, ms: after.at - before.at, latencies: measured };
}

export function figuresOf(windows) {
  const latencies = windows.flatMap((window) => window.latencies);
  const total = (name) => windows.reduce((sum, window) => sum + window[name], 0);
  return {
    'CPU µs a move': total('cpu') / latencies.length,
    'moves/s': (latencies.length / total('ms')) * 1000,
    'p50 ms': quantile(latencies, 0.5),
    'p99 ms': quantile(latencies, 0.99),
    ...(total('games') > 0 && { 'between games, µs a game': total('between') / total('games') }),
  };
}

export const measure = async (tables, cpu, load) => figuresOf([await playWindow(tables, cpu, load)]);

/** In a second and a half. The profiler never rests. */
const IDLE_CPU = process.env.BENCH_PROFILE ? 250_000 : 100_000;

/** Waits for the work that follows ended games, and returns the CPU that it took. */
export async function cpuUntilIdle(cpu) {
  const first = await cpu();
  for (let before = first; ;) {
    await sleep(1500);
    const now = await cpu();
    if (now - before < IDLE_CPU) return now - first;
    before = now;
  }
}

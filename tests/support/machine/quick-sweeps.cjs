// Loaded into a server, so that what is idle leaves its memory within moments. See SWEEP_MS in api/platform/clock.ts.
const { setTimeout } = globalThis;
globalThis.setTimeout = (job, ms, ...rest) =>
  setTimeout(job, job.name === 'upkeep' && ms === 30_000 ? 100 : ms, ...rest);

export type Cancel = () => void;

/** The time, handed in so that tests can move it. */
export interface Clock {
  /** Milliseconds since the epoch. */
  now(): number;
  /** The job handles its own failures. It returns its promise so that a test's clock can wait for it. */
  after(ms: number, job: () => void | Promise<void>): Cancel;
}

export const systemClock: Clock = {
  now: Date.now,
  after(ms, job) {
    const timer = setTimeout(job, Math.max(0, ms)).unref();
    return () => clearTimeout(timer);
  },
};

/** Whatever nobody has used between two sweeps leaves memory. */
export const SWEEP_MS = 30_000;

/** For upkeep, which decides nothing and so ignores the `Clock`. Runs never overlap. The job handles its own failures. */
export function repeatInRealTime(ms: number, job: () => unknown): Cancel {
  let isStopped = false;
  const timer = setTimeout(async function upkeep() {
    await job();
    if (!isStopped) timer.refresh();
  }, ms).unref();
  return () => {
    isStopped = true;
    clearTimeout(timer);
  };
}

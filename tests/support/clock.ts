/** A clock that moves only when told to. */
export function manualClock(start = Date.now()) {
  let now = start;
  const timers = new Set<{ at: number; job: () => unknown }>();
  const earliest = (until: number) =>
    [...timers].filter(({ at }) => at <= until).toSorted((a, b) => a.at - b.at)[0];

  return {
    now: () => now,
    after(ms: number, job: () => void | Promise<void>) {
      const timer = { at: now + Math.max(0, ms), job };
      timers.add(timer);
      return () => void timers.delete(timer);
    },
    /** Runs the jobs that fall due, in order, and waits for them. Those due at one instant run together. */
    async advance(ms: number) {
      const until = now + ms;
      for (let next = earliest(until); next; next = earliest(until)) {
        now = Math.max(now, next.at);
        const due = [...timers].filter(({ at }) => at <= now);
        await Promise.all(due.map(async (timer) => timers.delete(timer) && timer.job()));
      }
      now = until;
    },
    /** Time passes with nothing running, as for a server that is off or asleep. */
    skip(ms: number) {
      now += ms;
    },
  };
}

import type { Platform } from '../../platform/platform.ts';
import { Schedule } from '../../platform/schedule.ts';
import { WRITABILITY_CHANGED, type WriteWatch } from './write-watch.ts';

const BEAT_MS = 1000;
/** A longer silence means that no server was running, or none could reach the database. */
const TOLERANCE_MS = 2500;

/** Deadlines have moved on the wall clock. */
export const DOWNTIME_CHANGED = 'downtime';

const BEAT = `
  INSERT INTO "Uptime" AS uptime (id, "beatAt", downtime) VALUES (1, $1, 0)
  ON CONFLICT (id) DO UPDATE SET
    downtime = uptime.downtime + CASE WHEN $1 - uptime."beatAt" > $2 THEN $1 - uptime."beatAt" ELSE 0 END,
    "beatAt" = greatest(uptime."beatAt", $1)
  RETURNING downtime`;

/**
 * Play time is wall time less all the time that no move could be made: no server was up, or its database was
 * out of reach or refused writes. Deadlines are kept in it, so an outage moves them all at once and charges nobody.
 * A stored heartbeat measures the outages; it beats only while some clock runs.
 */
export class PlayClock {
  private downtime = 0;
  private beatAt = 0;
  /** Writes have been refused since the last beat. A full disk still takes beats, which need no new room. */
  private stalled = false;
  private readonly needs = new Map<string, () => boolean>();
  private readonly schedule: Schedule;

  constructor(
    private readonly platform: Platform,
    private readonly writes: WriteWatch,
  ) {
    this.schedule = new Schedule(platform.clock, platform.log);
    platform.database.bus.on(WRITABILITY_CHANGED, () => {
      this.stalled = true;
      // If this beat fails, the next one counts the outage.
      if (!writes.fault) return this.beat().catch(() => {});
    });
  }

  now(): number {
    return (this.stalled || this.isAsleep ? this.beatAt : this.platform.clock.now()) - this.downtime;
  }

  /** This process has not beaten lately. Another may have, so `now` can be far behind. */
  get isAsleep(): boolean {
    return this.platform.clock.now() - this.beatAt > TOLERANCE_MS;
  }

  toWallTime(playTime: number): number {
    return playTime + this.downtime;
  }

  /** A server that is alone knows that all the time since the last beat was downtime. */
  start(): Promise<void> {
    return this.beat(this.platform.database.bus.relay ? TOLERANCE_MS : 0);
  }

  /** Makes `now` run, if it stood still for want of games with clocks. */
  async wake(): Promise<void> {
    if (this.stalled || this.platform.clock.now() - this.beatAt > BEAT_MS) await this.beat();
  }

  /** Each user of play time has a key of its own, and the beat goes on while any of them needs it. */
  beatWhile(needed: () => boolean, key = 'games'): void {
    this.needs.set(key, needed);
    if (this.schedule.has('beat') || !needed()) return;
    this.schedule.set('beat', BEAT_MS, () => {
      for (const [user, need] of this.needs) this.beatWhile(need, user);
      return this.beat();
    });
  }

  stop(): void {
    this.schedule.stop();
  }

  private async beat(tolerance = this.stalled ? 0 : TOLERANCE_MS): Promise<void> {
    const { clock, database } = this.platform;
    const now = clock.now();
    const [row] = await database.query<{ downtime: number }>(BEAT, [now, tolerance], 'beat');
    this.beatAt = Math.max(this.beatAt, now);
    if (tolerance === 0) this.stalled = this.writes.fault !== null;
    if (!row || row.downtime <= this.downtime) return;
    this.downtime = row.downtime;
    database.bus.emit(DOWNTIME_CHANGED);
  }
}

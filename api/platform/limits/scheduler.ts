import { setTimeout as sleep } from 'node:timers/promises';

/** How long one lane may keep the event loop before the others get their turn. */
export const SLICE_MS = 2;
/** How long the waiting lanes may keep it together before sockets and the database are read again. */
const ROUND_MS = 8;
/** How long waiting work may be passed over for connections that are arriving. */
const ACCEPTING_MS = 24;
/** What a lane has used counts for less and less: a third, after this long. */
const MEMORY_MS = 2000;
/** How long upkeep waits for a server that is behind. A full collection is over sooner, and overload may never be. */
const PATIENCE_MS = 500;

export type Job = () => void;

/** The time that a person, or a crowd, has used. */
export class TimeUsed {
  /** The turn of the event loop that `spentMs` is for. */
  private round = -1;
  spentMs = 0;
  private usedMs = 0;
  private usedAt = 0;

  enterRound(round: number, now: number): void {
    if (this.round === round) return;
    this.charge(this.spentMs, now);
    this.round = round;
    this.spentMs = 0;
  }

  charge(ms: number, now: number): void {
    this.usedMs = this.recentMs(now) + ms;
    this.usedAt = now;
  }

  recentMs(now: number): number {
    return this.usedMs * Math.exp((this.usedAt - now) / MEMORY_MS);
  }
}

/** One person's waiting work. */
export abstract class Lane extends TimeUsed {
  abstract readonly crowd: TimeUsed | null;
  /** Takes out the next job that can run now. */
  abstract next(): Job | undefined;
  /** Its last job ran this far beyond the slice. */
  abstract overran(ms: number): void;

  spend(ms: number): void {
    this.spentMs += ms;
    if (this.crowd) this.crowd.spentMs += ms;
  }
}

/** Whoever has used least comes first. A crowd counts as one, and the same rule orders those in it. */
function inOrderOfUse(lanes: Iterable<Lane>, now: number): Lane[] {
  return Array.from(lanes, (lane) => ({
    lane,
    own: lane.recentMs(now),
    all: (lane.crowd ?? lane).recentMs(now),
  }))
    .sort((a, b) => a.all - b.all || a.own - b.own)
    .map(({ lane }) => lane);
}

/** Called from a promise's continuation, this resolves once no other continuation is left to run. */
const promisesSettled = () => new Promise((resolve) => process.nextTick(resolve));

/**
 * Shares the event loop. A lane runs unhindered for one slice in each turn of the loop. The rest of its work waits,
 * and is served a slice at a time, first to whoever has used least of late. Real time, since it decides no outcome.
 */
export class Scheduler {
  private readonly waiting = new Set<Lane>();
  private round = 0;
  private isAwake = false;
  private wokeAt = 0;
  private behindUntil = 0;
  private hasAccepted = false;
  private servedAt = 0;
  /** Time is put down to a lane from one of its steps to its next, unless another lane's step comes between. */
  private latest: Lane | null = null;
  private latestAt = 0;

  /** Charges the lane for the time since its last step, and says whether any of its slice is left. */
  hasTime(lane: Lane): boolean {
    const now = performance.now();
    lane.enterRound(this.round, now);
    lane.crowd?.enterRound(this.round, now);
    this.wake();
    if (this.latest === lane) lane.spend(now - this.latestAt);
    this.latest = lane;
    this.latestAt = now;
    return lane.spentMs < SLICE_MS && (lane.crowd?.spentMs ?? 0) < ROUND_MS;
  }

  /** Whether this turn of the event loop is long or follows a long one, as during a full collection. */
  get isBehind(): boolean {
    const now = performance.now();
    return now < this.behindUntil || this.isLongAt(now);
  }

  /** For upkeep that would come between moves and the database. */
  async caughtUp(): Promise<void> {
    const until = performance.now() + PATIENCE_MS;
    while (this.isBehind && performance.now() < until) await sleep(ROUND_MS);
  }

  /** The lane may have a job that can run. */
  notify(lane: Lane): void {
    this.waiting.add(lane);
    this.wake();
  }

  /** Node accepts one connection in each turn of its loop, so turns are kept short while more may be queued. */
  connectionAccepted(): void {
    this.hasAccepted = true;
  }

  private isLongAt(now: number): boolean {
    return this.isAwake && now - this.wokeAt > ROUND_MS;
  }

  private wake(): void {
    if (this.isAwake) return;
    this.isAwake = true;
    this.wokeAt = performance.now();
    setImmediate(this.takeRound);
  }

  private readonly takeRound = (): void => {
    const givesWay = this.hasAccepted && performance.now() - this.servedAt < ACCEPTING_MS;
    this.hasAccepted = false;
    if (this.waiting.size === 0 || givesWay) this.endRound();
    else void this.serve();
  };

  private async serve(): Promise<void> {
    await promisesSettled();
    this.round++;
    this.latest = null;
    const start = performance.now();
    for (const lane of inOrderOfUse(this.waiting, start)) {
      if (performance.now() - start > ROUND_MS) break;
      while (this.hasTime(lane)) {
        const job = lane.next();
        if (!job) {
          this.waiting.delete(lane);
          break;
        }
        // A job mostly resolves a promise, and the work is in what follows from that, other lanes' steps included.
        const [spentMs, began] = [lane.spentMs, this.latestAt];
        job();
        await promisesSettled();
        this.latest = null;
        lane.spend(spentMs + performance.now() - began - lane.spentMs);
      }
      lane.overran(lane.spentMs - SLICE_MS);
    }
    this.servedAt = performance.now();
    this.endRound();
  }

  private endRound(): void {
    const now = performance.now();
    if (this.isLongAt(now)) this.behindUntil = now + ROUND_MS;
    this.round++;
    this.latest = null;
    this.isAwake = false;
    if (this.waiting.size > 0) this.wake();
  }
}

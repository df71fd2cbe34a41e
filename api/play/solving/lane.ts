import type { Cancel, Clock } from '../../platform/clock.ts';

/** What waits for a solution, most urgent first: a move, a page, a form's preview, or nobody. */
const URGENCIES = ['play', 'reading', 'preview', 'background'] as const;
export type Urgency = (typeof URGENCIES)[number];

export interface Demand {
  /** The person on whose account it is solved. */
  readonly payerId: string;
  readonly urgency: Urgency;
}

export const isMoreUrgent = (a: Demand, b: Demand): boolean =>
  URGENCIES.indexOf(a.urgency) < URGENCIES.indexOf(b.urgency);

/** Runs jobs one at a time: the most urgent first, payers in turn, and each payer's newest first. */
export class Lane<Job extends { readonly demand: Demand }> {
  readonly waiting = new Set<Job>();
  /** Since the lane was last empty, how many jobs each payer has had. */
  private readonly served = new Map<string, number>();
  private busy = false;
  private endRest: Cancel = () => {};

  constructor(
    private readonly clock: Clock,
    /** Never rejects. */
    private readonly run: (job: Job) => Promise<void>,
    /** How long to stay idle before the next job. */
    private readonly restMs: () => number = () => 0,
  ) {}

  add(job: Job): void {
    this.waiting.add(job);
    void this.work();
  }

  /** Returns the jobs that never ran. */
  stop(): Job[] {
    const left = [...this.waiting];
    this.waiting.clear();
    this.endRest();
    return left;
  }

  private async work(): Promise<void> {
    if (this.busy) return;
    this.endRest();
    const job = this.next();
    if (!job) return this.served.clear();
    const rest = this.restMs();
    if (rest > 0) return void (this.endRest = this.clock.after(rest, () => this.work()));

    this.waiting.delete(job);
    this.served.set(job.demand.payerId, this.turnsOf(job) + 1);
    this.busy = true;
    await this.run(job);
    this.busy = false;
    void this.work();
  }

  private next(): Job | undefined {
    let best: Job | undefined;
    for (const job of this.waiting) {
      if (best && isMoreUrgent(best.demand, job.demand)) continue;
      if (!best || isMoreUrgent(job.demand, best.demand) || this.turnsOf(job) <= this.turnsOf(best))
        best = job;
    }
    return best;
  }

  private turnsOf(job: Job): number {
    return this.served.get(job.demand.payerId) ?? 0;
  }
}

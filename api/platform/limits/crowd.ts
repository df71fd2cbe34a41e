import { type Lane, type Scheduler, TimeUsed } from './scheduler.ts';
import { type Work, Workload, type WorkloadRule } from './workload.ts';

/** People who may all be one person. Each has a share, and together they have one more, a few people wide. */
export class Crowd extends TimeUsed {
  private readonly workload = new Workload();
  private readonly keptWaiting = new Set<Lane>();

  constructor(
    private readonly scheduler: Scheduler,
    private readonly rule: WorkloadRule,
  ) {
    super();
  }

  /** A lane that is told no is woken when some work has ended. */
  hasRoomFor(work: Work, lane: Lane): boolean {
    if (this.workload.hasRoomFor(work, this.rule)) return true;
    this.keptWaiting.add(lane);
    return false;
  }

  begin(work: Work): void {
    this.workload.counts[work]++;
  }

  end(work: Work): void {
    this.workload.counts[work]--;
    for (const lane of this.keptWaiting) this.scheduler.notify(lane);
    this.keptWaiting.clear();
  }
}

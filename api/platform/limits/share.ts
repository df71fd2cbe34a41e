import type { Awaitable } from '../structures/awaitable.ts';
import type { Crowd } from './crowd.ts';
import { type Job, Lane, type Scheduler, SLICE_MS } from './scheduler.ts';
import { type Load, type Work, Workload, type WorkloadRule } from './workload.ts';

export interface ShareRule extends WorkloadRule {
  /** Whether a step that could not be cut short is paid for with as long a rest. */
  readonly rests: boolean;
}

/** With this many calls in line, the answers that would add more are held back. */
const CALLS_IN_LINE = 256;
const MAX_REST_MS = 200;

/** One person's part of the server: their waiting work in order, and how much of it is under way. */
export class Share extends Lane {
  /** Messages, requests and operations that have not begun, oldest first. */
  private readonly arrivals: { job: Job; isOperation: boolean }[] = [];
  private readonly waitingCalls: Record<Load, Job[]> = { heavy: [], ordinary: [], batched: [] };
  private readonly workload = new Workload();
  /** Unfinished parts of answers, as a stack: finishing one answer before the next keeps the memory small. */
  private readonly parts: Job[] = [];
  private readonly newParts: Job[] = [];
  private isResting = false;

  constructor(
    private readonly scheduler: Scheduler,
    public rule: ShareRule,
    readonly crowd: Crowd | null = null,
  ) {
    super();
  }

  /** Runs the job now if nothing is ahead of it, and otherwise in its turn. */
  run(job: Job): void {
    if (this.arrivals.length === 0 && this.hasTime()) job();
    else this.arrive(job, false);
  }

  /** For a step that may be long. It always waits, so that all that follows from it is measured. */
  turn(): Promise<void> {
    return new Promise((resume) => this.arrive(resume, false));
  }

  /** For reading that is in no hurry. While the server is behind, it waits, and holds up none of the owner's other work. */
  letMovesPass(): Awaitable<void> {
    if (this.scheduler.isBehind) return new Promise((resume) => this.later(resume));
  }

  /** Waits until one more operation may be under way. Call `leave` afterwards. */
  enter(): Awaitable<void> {
    if (this.arrivals.length > 0 || !this.hasRoomFor('operation') || !this.hasTime())
      return new Promise((resume) => this.arrive(resume, true));
    this.begin('operation');
  }

  leave(): void {
    this.end('operation');
    if (this.arrivals.length > 0) this.scheduler.notify(this);
  }

  /** Whether an answer may be worked on further without giving way. */
  mayGoOn(): boolean {
    return this.hasTime() && this.callsInLine() < CALLS_IN_LINE;
  }

  /** Puts off a part of an answer. */
  later(job: Job): void {
    this.newParts.push(job);
    this.scheduler.notify(this);
  }

  mayCall(load: Load): boolean {
    return this.waitingCalls[load].length === 0 && this.hasRoomFor(load);
  }

  whenRoomFor(load: Load, job: Job): void {
    this.waitingCalls[load].push(job);
    this.scheduler.notify(this);
  }

  /** Counts a call as under way. Returns what to call when it has ended, which says how long it took. */
  beginCall(load: Load): () => number {
    const began = performance.now();
    this.begin(load);
    return () => {
      const now = performance.now();
      this.end(load);
      // Most of a long wait for a short statement is other people's doing, and must not send its victim to the back.
      const ms = load === 'heavy' ? now - began : Math.min(now - began, SLICE_MS);
      this.charge(ms, now);
      this.crowd?.charge(ms, now);
      if (this.callsInLine() > 0) this.scheduler.notify(this);
      if (load === 'heavy') this.overran(now - began - SLICE_MS);
      return now - began;
    };
  }

  /** Runs work that goes to the database outside any operation. */
  async call<Result>(load: Load, work: () => Awaitable<Result>): Promise<Result> {
    const end = this.mayCall(load)
      ? this.beginCall(load)
      : await new Promise<() => number>((resume) =>
          this.whenRoomFor(load, () => resume(this.beginCall(load))),
        );
    try {
      return await work();
    } finally {
      end();
    }
  }

  next(): Job | undefined {
    if (this.isResting) return undefined;
    const [arrival] = this.arrivals;
    if (arrival && (!arrival.isOperation || this.hasRoomFor('operation'))) {
      if (arrival.isOperation) this.begin('operation');
      return this.arrivals.shift()?.job;
    }
    for (const load of ['batched', 'ordinary', 'heavy'] as const)
      if (this.waitingCalls[load].length > 0 && this.hasRoomFor(load)) return this.waitingCalls[load].shift();
    if (this.callsInLine() >= CALLS_IN_LINE) return undefined;
    for (let part = this.newParts.pop(); part; part = this.newParts.pop()) this.parts.push(part);
    return this.parts.pop();
  }

  /** A move takes several turns of the event loop, and should not meet a long step in each of them. */
  overran(ms: number): void {
    const waiting = this.arrivals.length + this.parts.length + this.newParts.length + this.callsInLine();
    if (ms < 2 * SLICE_MS || waiting === 0 || this.isResting || !this.rule.rests) return;
    this.isResting = true;
    const resume = () => {
      this.isResting = false;
      this.scheduler.notify(this);
    };
    setTimeout(resume, Math.min(ms, MAX_REST_MS));
  }

  private hasTime(): boolean {
    return this.scheduler.hasTime(this) && !this.isResting;
  }

  private arrive(job: Job, isOperation: boolean): void {
    this.arrivals.push({ job, isOperation });
    this.scheduler.notify(this);
  }

  private callsInLine(): number {
    const { heavy, ordinary, batched } = this.waitingCalls;
    return heavy.length + ordinary.length + batched.length;
  }

  private hasRoomFor(work: Work): boolean {
    return this.workload.hasRoomFor(work, this.rule) && (this.crowd?.hasRoomFor(work, this) ?? true);
  }

  private begin(work: Work): void {
    this.workload.counts[work]++;
    this.crowd?.begin(work);
  }

  private end(work: Work): void {
    this.workload.counts[work]--;
    this.crowd?.end(work);
  }
}

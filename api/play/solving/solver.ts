import { Backoff } from '../../platform/backoff.ts';
import type { Platform } from '../../platform/platform.ts';
import { Refusal } from '../../platform/refusal.ts';
import { Schedule } from '../../platform/schedule.ts';
import type { Directory } from '../../roster/people/directory.ts';
import { hasRole } from '../../roster/people/person.ts';
import type { GameSetup, Registry } from '../definition/definition.ts';
import { presetsOf, rulesKey } from '../definition/house-rules.ts';
import type { Strategy } from '../definition/strategy.ts';
import type { Table } from '../table/table.ts';
import { SolverAllowance } from './allowance.ts';
import { type Shelf, StrategyCache } from './cache.ts';
import { Job } from './job.ts';
import { type Demand, isMoreUrgent, Lane } from './lane.ts';

/** Emitted in this process when a job advances or ends, and when one that failed may be tried again. */
export const SOLVER_TOPIC = 'solver';
/** Far beyond what any rules need. It is real time, as the work is. */
const GIVE_UP_MS = 120_000;
/** A form asks again at each change, and only its latest answers matter. */
const PREVIEWS_WAITING = 3;

export const setupOf = ({ header, options }: Table): GameSetup => ({
  kind: header.kind,
  houseRules: options.houseRules,
});

export const notSolved = (): Refusal =>
  new Refusal('UNAVAILABLE', 'Best play for these rules could not be worked out. Try again shortly.', {
    reason: 'SOLVER_FAILED',
  });

/** Solves games on demand. Teachers' rules and the presets have one lane, students' own rules another. */
export class Solver {
  readonly cache = new StrategyCache();
  private readonly jobs = new Map<string, Job>();
  private readonly presets: ReadonlySet<string>;
  private readonly teachers: Lane<Job>;
  private readonly students: Lane<Job>;
  private readonly allowance: SolverAllowance;
  private readonly backoff: Backoff;
  private readonly schedule: Schedule;
  private stopped = false;

  constructor(
    private readonly platform: Platform,
    private readonly registry: Registry,
    private readonly directory: Directory,
  ) {
    const { clock, limits, log } = platform;
    const presets = registry.all.flatMap(({ kind, houseRules: definition }) =>
      [{ rules: definition.standard }, ...presetsOf(definition)].map(({ rules }) =>
        this.keyOf({ kind, houseRules: rules }),
      ),
    );
    this.presets = new Set(presets);
    this.allowance = new SolverAllowance(limits);
    this.backoff = new Backoff(clock);
    this.schedule = new Schedule(clock, log);
    this.teachers = new Lane(clock, (job) => this.run(job));
    this.students = new Lane(
      clock,
      (job) => this.run(job),
      () => this.allowance.restMs(),
    );
  }

  keyOf({ kind, houseRules }: GameSetup): string {
    return `${kind} ${rulesKey(this.registry.get(kind).houseRules, houseRules)}`;
  }

  /** How things stand now. It neither waits nor starts anything. */
  status(setup: GameSetup): { strategy: Strategy | null; progress: number; failed: boolean } {
    const key = this.keyOf(setup);
    const strategy = this.cache.get(key) ?? null;
    const progress = strategy ? 1 : (this.jobs.get(key)?.progress ?? 0);
    return { strategy, progress, failed: this.backoff.waitMs(key) > 0 };
  }

  /** Refuses with RATE_LIMITED if a student cannot afford it, and UNAVAILABLE for a while after a failure. */
  async strategyFor(setup: GameSetup, demand: Demand): Promise<Strategy> {
    const key = this.keyOf(setup);
    const known = this.cache.get(key);
    if (known && !this.cache.isOnlyForStudents(key)) return known;

    const shelf = await this.shelfFor(key, demand.payerId);
    const strategy = this.cache.get(key);
    if (!strategy) return this.enqueue(key, setup, shelf, demand).solved;
    if (shelf !== 'students') this.cache.set(shelf, key, strategy);
    return strategy;
  }

  /** Starts the solving ahead of need. Whoever needs it will hear of a refusal then. */
  prepare(setup: GameSetup, demand: Demand): void {
    this.strategyFor(setup, demand).catch(() => {});
  }

  /** Throws what `strategyFor` would, if the payer cannot afford these rules now. */
  async checkAffordable(setup: GameSetup, payerId: string): Promise<void> {
    const key = this.keyOf(setup);
    if (this.cache.get(key) || this.jobs.has(key)) return;
    if ((await this.shelfFor(key, payerId)) === 'students') this.allowance.check(payerId);
  }

  stop(): void {
    this.stopped = true;
    this.schedule.stop();
    for (const job of [...this.teachers.stop(), ...this.students.stop()]) this.drop(job);
    for (const job of this.jobs.values()) job.abort.abort();
  }

  private async shelfFor(key: string, payerId: string): Promise<Shelf> {
    if (this.presets.has(key)) return 'presets';
    const payer = await this.directory.get(payerId);
    return payer && hasRole(payer, 'TEACHER') ? 'teachers' : 'students';
  }

  private enqueue(key: string, setup: GameSetup, shelf: Shelf, demand: Demand): Job {
    const known = this.jobs.get(key);
    if (known) return this.hasten(known, shelf, demand);
    if (this.stopped || this.backoff.waitMs(key) > 0) throw notSolved();
    if (shelf === 'students') this.allowance.check(demand.payerId);

    const job = new Job(key, setup, shelf, demand);
    this.jobs.set(key, job);
    const lane = shelf === 'students' ? this.students : this.teachers;
    lane.add(job);
    const previews = [...lane.waiting].filter(
      (other) => other.demand.urgency === 'preview' && other.demand.payerId === demand.payerId,
    );
    for (const stale of previews.slice(0, -PREVIEWS_WAITING))
      if (lane.waiting.delete(stale)) this.drop(stale);
    return job;
  }

  /** A teacher who wants what a student has asked for does not wait in the students' lane. */
  private hasten(job: Job, shelf: Shelf, demand: Demand): Job {
    const promoted = job.shelf === 'students' && shelf === 'teachers';
    if (isMoreUrgent(demand, job.demand)) job.demand = demand;
    if (promoted) job.shelf = shelf;
    if (promoted && this.students.waiting.delete(job)) this.teachers.add(job);
    return job;
  }

  private drop(job: Job): void {
    this.jobs.delete(job.key);
    job.reject(notSolved());
  }

  private async run(job: Job): Promise<void> {
    const { payerId } = job.demand;
    const [charged, began] = [job.shelf === 'students', performance.now()];
    try {
      // Checked again, since the payer's earlier jobs have run meanwhile.
      if (charged) this.allowance.check(payerId);
      const strategy = await this.solve(job).finally(
        () => charged && this.allowance.pay(payerId, performance.now() - began),
      );
      this.cache.set(job.shelf, job.key, strategy);
      job.resolve(strategy);
    } catch (error) {
      job.reject(error);
    }
    this.jobs.delete(job.key);
    this.announce();
  }

  private async solve(job: Job): Promise<Strategy> {
    const { key, setup, abort } = job;
    const limit = setTimeout(() => abort.abort(), GIVE_UP_MS).unref();
    const onProgress = (done: number) => {
      job.progress = done;
      this.announce();
    };
    try {
      const strategy = await this.registry
        .get(setup.kind)
        .loadStrategy(setup.houseRules, { signal: abort.signal, onProgress });
      this.backoff.succeeded(key);
      return strategy;
    } catch (err) {
      if (!this.stopped) this.platform.log.error({ err, rules: key }, 'A solver failed');
      this.schedule.set(key, this.backoff.failed(key), () => this.announce());
      throw notSolved();
    } finally {
      clearTimeout(limit);
    }
  }

  private announce(): void {
    this.platform.database.bus.emit(SOLVER_TOPIC);
  }
}

import type { Throttle } from '../platform/limits/throttle.ts';
import type { Platform } from '../platform/platform.ts';
import { Refusal } from '../platform/refusal.ts';
import type { GameSetup } from '../play/definition/definition.ts';
import type { Condition, Lines } from '../play/definition/lines.ts';
import type { Progress } from '../play/definition/strategy.ts';
import type { Check } from '../play/matches/check.ts';
import type { Results, Task } from '../play/matches/serve.ts';
import { MatchThread } from '../play/matches/thread.ts';
import type { TournamentResult } from '../play/matches/tournament.ts';
import type { Play } from '../play/play.ts';
import { type Demand, Lane } from '../play/solving/lane.ts';
import { writtenOf } from './lines.ts';

/** A tournament with more entries than a class has takes a lane of its own. */
const CLASS_SIZE = 150;
/** Far beyond what the largest tournament needs. It is real time, as the work is. */
const GIVE_UP_MS = 30 * 60_000;

type LaneName = 'single' | 'class' | 'large';

export interface Asker {
  /** Payers take turns. */
  readonly payerId: string;
  readonly signal?: AbortSignal;
  readonly onProgress?: Progress;
}

interface Job {
  readonly demand: Demand;
  /** Never rejects. */
  run(): Promise<void>;
}

const notWorkedOut = () =>
  new Refusal('UNAVAILABLE', 'The matches could not be worked out. Try again shortly.', {
    reason: 'MATCHES_FAILED',
  });

/** Works out matches of written strategies in workers. An editor never waits for a tournament. */
export class Matches {
  private readonly lanes: Record<LaneName, Lane<Job>>;
  private readonly threads = new Map<string, MatchThread>();
  private readonly underWay = new Set<AbortController>();
  private readonly allowance: Throttle;
  private stopped = false;

  constructor(
    private readonly platform: Platform,
    private readonly play: Pick<Play, 'registry' | 'solver'>,
  ) {
    const lane = () => new Lane<Job>(platform.clock, (job) => job.run());
    this.lanes = { single: lane(), class: lane(), large: lane() };
    this.allowance = platform.limits.throttle('matchTime');
  }

  /** The chance that `first`, moving first, beats `second`. */
  match(setup: GameSetup, first: Lines, second: Lines, asker: Asker): Promise<number> {
    return this.run('single', setup, asker, async () => ({ type: 'match', first, second }) as const);
  }

  check(setup: GameSetup, lines: Lines, where: readonly Condition[], asker: Asker): Promise<Check> {
    const { houseRules } = setup;
    const written = writtenOf(this.play.registry, setup);
    const habits = {
      CAUTIOUS: written.habitLines(houseRules, 'CAUTIOUS'),
      RECKLESS: written.habitLines(houseRules, 'RECKLESS'),
    };
    const task = { type: 'check', lines, habits, where, axes: written.axes(houseRules) } as const;
    return this.run('single', setup, asker, async () => task);
  }

  tournament(setup: GameSetup, entries: readonly Lines[], asker: Asker): Promise<TournamentResult> {
    return this.run(entries.length > CLASS_SIZE ? 'large' : 'class', setup, asker, async () => {
      const demand = { payerId: asker.payerId, urgency: 'reading' } as const;
      const { solution } = await this.play.solver.strategyFor(setup, demand);
      return { type: 'tournament', entries, solution } as const;
    });
  }

  stop(): void {
    this.stopped = true;
    for (const abort of this.underWay) abort.abort(notWorkedOut());
    for (const thread of this.threads.values()) thread.stop();
  }

  /** Rejects at once with the signal's reason when it is aborted, whether the job is waiting or running. */
  private async run<Given extends Task>(
    lane: LaneName,
    setup: GameSetup,
    { payerId, signal: cancel, onProgress = () => {} }: Asker,
    makeTask: () => Promise<Given>,
  ): Promise<Results[Given['type']]> {
    cancel?.throwIfAborted();
    if (this.stopped) throw notWorkedOut();
    const charged = lane === 'single';
    if (charged) this.allowance.requireSome(payerId);
    const thread = this.threadFor(lane, setup);
    const abort = new AbortController();
    const { signal } = abort;
    const onCancel = () => abort.abort(cancel?.reason);
    cancel?.addEventListener('abort', onCancel);
    this.underWay.add(abort);

    const work = async (task: Given) => {
      signal.throwIfAborted();
      const began = performance.now();
      const limit = setTimeout(() => abort.abort(notWorkedOut()), GIVE_UP_MS).unref();
      try {
        return await thread.run(setup.houseRules, task, { signal, onProgress });
      } catch (err) {
        if (!signal.aborted) this.platform.log.error({ err, kind: setup.kind }, 'Matches failed');
        throw notWorkedOut();
      } finally {
        clearTimeout(limit);
        if (charged) this.allowance.spend(payerId, performance.now() - began);
      }
    };
    try {
      return await new Promise((resolve, reject) => {
        signal.addEventListener('abort', () => reject(signal.reason));
        const demand = { payerId, urgency: 'reading' } as const;
        makeTask().then(
          (task) => this.lanes[lane].add({ demand, run: () => work(task).then(resolve, reject) }),
          reject,
        );
      });
    } finally {
      cancel?.removeEventListener('abort', onCancel);
      this.underWay.delete(abort);
    }
  }

  private threadFor(lane: LaneName, setup: GameSetup): MatchThread {
    const { worker } = writtenOf(this.play.registry, setup);
    const key = `${lane} ${worker}`;
    const thread = this.threads.get(key) ?? new MatchThread(worker);
    this.threads.set(key, thread);
    return thread;
  }
}

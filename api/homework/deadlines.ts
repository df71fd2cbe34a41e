import { LRUCache } from 'lru-cache';
import { order } from '../lessons/rounds/orders.ts';
import { RESYNC } from '../platform/bus.ts';
import type { Platform } from '../platform/platform.ts';
import { Schedule } from '../platform/schedule.ts';
import { chunksOf } from '../platform/structures/collections.ts';
import { KeyedMutex } from '../platform/structures/keyed-mutex.ts';
import type { Play } from '../play/play.ts';
import type { Header } from '../play/table/table.ts';
import { dueFor, earliest } from './assignment.ts';
import { DUE_TIMES_CHANGED, type Notices } from './notices.ts';

/** A timer stands still while a laptop sleeps, and a process may die before it tells the others of a due time. */
const LOOK_AGAIN_MS = 10 * 60_000;
/** These keep each statement short, since moves share the embedded database's one connection. */
const GAMES_A_READ = 500;
const GAMES_A_COMMIT = 25;
const ASSIGNMENTS_KEPT = 1000;

interface DueTimes {
  readonly opensAt: Date | null;
  readonly dueAt: Date | null;
  readonly revision: number;
  readonly extensions: ReadonlyMap<string, { dueAt: Date | null }>;
}

const isPast = (times: DueTimes, studentId: string, now: number) =>
  now >= (dueFor(times, times.extensions.get(studentId))?.getTime() ?? Infinity);

/**
 * Abandons the games that are unfinished at their due time. One timer waits for the earliest stored `sweepAt`, so
 * start-up reads one row however many games wait. Every process may sweep: a game's version lets one count.
 */
export class Deadlines {
  private readonly known = new LRUCache<string, Promise<DueTimes | null>>({ max: ASSIGNMENTS_KEPT });
  private readonly schedule: Schedule;
  private readonly line = new KeyedMutex();
  private stopped = false;

  constructor(
    private readonly platform: Platform,
    private readonly play: Play,
    private readonly notices: Notices,
  ) {
    const { bus } = platform.database;
    this.schedule = new Schedule(platform.clock, platform.log);
    bus.on(DUE_TIMES_CHANGED, (ids) => {
      for (const id of ids) this.known.delete(id);
      this.wake();
    });
    bus.on(RESYNC, () => {
      this.known.clear();
      this.wake();
    });
    play.commands.closeWhen((header) => this.isOverdue(header));
    this.wake();
  }

  /** Asked before each move, so that none is taken late while the sweep is on its way. */
  async isOverdue({ assignmentId: id, supervisorId }: Header): Promise<boolean> {
    if (id === null) return false;
    const isLate = (times: DueTimes | null) =>
      !!times && isPast(times, supervisorId, this.platform.clock.now());
    // No game is lost on the word of a cache.
    return isLate(await (this.known.get(id) ?? this.read(id))) && isLate(await this.read(id));
  }

  /** Resolves once no sweep is under way or waiting. */
  idle(): Promise<void> {
    return this.line.run('sweep', async () => {});
  }

  stop(): Promise<void> {
    this.stopped = true;
    this.schedule.stop();
    return this.idle();
  }

  private wake(): void {
    this.sweepAll().catch(() => this.schedule.set('sweep', 0, () => this.sweepAll()));
  }

  private sweepAll(): Promise<void> {
    const { database, clock } = this.platform;
    return this.line.run('sweep', async () => {
      while (!this.stopped) {
        const next = await database.prisma.assignment.findFirst({
          where: { sweepAt: { not: null } },
          orderBy: { sweepAt: 'asc' },
          select: { id: true, courseId: true, sweepAt: true },
        });
        const waitMs = (next?.sweepAt?.getTime() ?? Infinity) - clock.now();
        if (next && waitMs <= 0) await this.sweep(next);
        else if (!next && !database.bus.relay) return this.schedule.clear('sweep');
        else return this.schedule.set('sweep', Math.min(waitMs, LOOK_AGAIN_MS), () => this.sweepAll());
      }
    });
  }

  private async sweep(assignment: { id: string; courseId: string }): Promise<void> {
    const { id } = assignment;
    const now = this.platform.clock.now();
    const times = await this.read(id);
    if (!times) return;
    if (times.dueAt && now >= times.dueAt.getTime()) await this.abandonOverdue(id);
    if (this.stopped) return;

    const moments = [times.opensAt, times.dueAt, ...[...times.extensions.values()].map(({ dueAt }) => dueAt)];
    // A change made meanwhile leaves `sweepAt` in the past, and the sweep is repeated.
    const { count } = await this.platform.database.prisma.assignment.updateMany({
      where: { id, revision: times.revision },
      data: {
        sweepAt: earliest(...moments.filter((moment) => moment && moment.getTime() > now)),
        revision: { increment: 1 },
      },
    });
    if (count > 0) await this.notices.changed(assignment);
  }

  private async abandonOverdue(assignmentId: string): Promise<void> {
    const { database, clock } = this.platform;
    for (let after: string | undefined = ''; after !== undefined;) {
      const running: { id: string; supervisorId: string }[] = await database.prisma.game.findMany({
        where: { assignmentId, status: 'RUNNING', id: { gt: after } },
        orderBy: { id: 'asc' },
        take: GAMES_A_READ,
        select: { id: true, supervisorId: true },
      });
      for (const games of chunksOf(running, GAMES_A_COMMIT)) {
        // The teacher may extend the time while the sweep is under way.
        const times = await (this.known.get(assignmentId) ?? this.read(assignmentId));
        if (!times || this.stopped) return;
        const overdue = games.filter(({ supervisorId }) => isPast(times, supervisorId, clock.now()));
        await Promise.all(overdue.map(({ id }) => order(this.play, id, { type: 'CALL_OFF' })));
      }
      after = running[GAMES_A_READ - 1]?.id;
    }
  }

  private read(id: string): Promise<DueTimes | null> {
    const times = this.platform.database.prisma.assignment
      .findUnique({
        where: { id },
        select: {
          opensAt: true,
          dueAt: true,
          revision: true,
          adjustments: { where: { dueAt: { not: null } }, select: { userId: true, dueAt: true } },
        },
      })
      .then(
        (row) => row && { ...row, extensions: new Map(row.adjustments.map((each) => [each.userId, each])) },
      );
    this.known.set(id, times);
    times.catch(() => this.known.delete(id));
    return times;
  }
}

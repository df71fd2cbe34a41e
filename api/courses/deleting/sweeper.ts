import { LESSONS_DELETED } from '../../lessons/rooms.ts';
import type { Platform } from '../../platform/platform.ts';
import { Schedule } from '../../platform/schedule.ts';
import { KeyedMutex } from '../../platform/structures/keyed-mutex.ts';
import { GAMES_DELETED, sweepSomeGames, unsweptIds } from '../../play/log/tombstones.ts';
import type { Directory } from '../../roster/people/directory.ts';
import type { Removals } from '../../roster/people/removals.ts';
import { sweepSomeOfCourse } from './residents.ts';
import { sweepSomeOfLesson } from './guests.ts';

/** Every process looks again this long after a deletion, in case the one that made it has died. */
export const LOOK_AGAIN_MS = 30_000;

/**
 * Removes what has been deleted, in steps between which moves are stored. It acts on stored facts only, and any
 * process can repeat any step, so start-up finishes what a crash cut short.
 */
export class Sweeper {
  private readonly schedule: Schedule;
  /** Games have a line of their own, so that no answer waits for them. */
  private readonly lines = new KeyedMutex();
  private stopped = false;

  constructor(
    private readonly platform: Platform,
    private readonly directory: Directory,
    private readonly removals: Removals,
  ) {
    this.schedule = new Schedule(platform.clock, platform.log);
    for (const topic of [LESSONS_DELETED, GAMES_DELETED])
      platform.database.bus.on(topic, () => this.lookAgain());
    void this.sweep();
  }

  /** Resolves once lessons and people are dealt with, while the games are still going. What fails is tried again. */
  async sweep(): Promise<void> {
    await this.inLine('people', () => this.sweepPeople());
    void this.inLine('games', () => this.sweepGames());
  }

  /** Resolves once no step is under way or waiting. */
  async idle(): Promise<void> {
    await this.inLine('people', async () => {});
    await this.inLine('games', async () => {});
  }

  stop(): Promise<void> {
    this.stopped = true;
    this.schedule.stop();
    return this.idle();
  }

  private lookAgain(): void {
    this.schedule.set('again', LOOK_AGAIN_MS, () => this.sweep());
  }

  private async inLine(line: string, work: () => Promise<void>): Promise<void> {
    try {
      await this.lines.run(line, async () => (this.stopped ? undefined : work()));
    } catch (err) {
      this.platform.log.error({ err }, 'A deletion could not be finished, and will be tried again');
      this.lookAgain();
    }
  }

  /** Lessons go first, so that erasing has no names to take out of them. */
  private async sweepPeople(): Promise<void> {
    const { database } = this.platform;
    const where = { deletedAt: { not: null } };
    for (const { id } of await database.prisma.lesson.findMany({ where, select: { id: true } }))
      await this.repeat(() => sweepSomeOfLesson(database, this.directory, id));
    for (const course of await database.prisma.course.findMany({ where }))
      await this.repeat(() => sweepSomeOfCourse(database, this.directory, this.removals, course));
  }

  private async sweepGames(): Promise<void> {
    const { database } = this.platform;
    for (const id of await unsweptIds(database)) await this.repeat(() => sweepSomeGames(database, id));
  }

  private async repeat(step: () => Promise<boolean>): Promise<void> {
    for (let more = true; more && !this.stopped;) more = await step();
  }
}

import { RESYNC } from '../../../platform/bus.ts';
import type { Cancel } from '../../../platform/clock.ts';
import type { Platform } from '../../../platform/platform.ts';
import { Schedule } from '../../../platform/schedule.ts';
import { DOWNTIME_CHANGED } from '../../../play/clocks/play-clock.ts';
import type { Play } from '../../../play/play.ts';
import type { Room } from '../../room.ts';
import { LESSONS_CHANGED, lessonTopic, ROOM_LOADED, type Rooms } from '../../rooms.ts';
import type { Conductor } from '../conductor.ts';
import { deadlineOf } from './countdown.ts';

/** Play time can stand still, so a timer that finds itself early does not come back sooner than this. */
const MIN_WAIT_MS = 50;

const deadlineIn = (room: Room | null | undefined) =>
  room?.currentRound ? deadlineOf(room.currentRound.round) : null;

/**
 * Ends the rounds whose countdown has run out. Each process that holds the lesson tries, and keeps it in memory until
 * then. The lesson's lock lets one count.
 */
export class Timekeeper {
  /** The lessons in which a countdown runs, each with its listener. */
  private readonly counting = new Map<string, Cancel>();
  private readonly schedule: Schedule;

  constructor(
    private readonly platform: Platform,
    private readonly parts: { rooms: Rooms; conductor: Conductor; play: Play },
  ) {
    const { bus } = platform.database;
    this.schedule = new Schedule(platform.clock, platform.log);
    const reloadSoon = () => this.schedule.set('reload', 0, () => this.reload());
    bus.on(RESYNC, reloadSoon);
    bus.on(LESSONS_CHANGED, (keys) => Promise.all(keys.map((key) => this.hearOf(key))).catch(reloadSoon));
    bus.on(ROOM_LOADED, ([id = '']) => this.catchUp(id).catch(reloadSoon));
    // An outage has moved the end that screens count down to.
    bus.on(DOWNTIME_CHANGED, () => [...this.counting.keys()].forEach((id) => bus.emit(lessonTopic(id))));
  }

  /** For start-up, and for when changes may have been missed. */
  async reload(): Promise<void> {
    const rounds = await this.platform.database.prisma.round.findMany({
      where: { endedAt: null, paused: false, deadline: { not: null } },
      select: { lessonId: true },
    });
    for (const { lessonId } of rounds) {
      await this.parts.rooms.refresh(lessonId);
      await this.parts.rooms.get(lessonId);
      await this.catchUp(lessonId);
    }
  }

  /** Sets the lesson's timer by its round as it stands. */
  watch(lessonId: string): void {
    const { playClock } = this.parts.play;
    const deadline = deadlineIn(this.parts.rooms.held(lessonId));
    if (deadline === null) {
      this.counting.get(lessonId)?.();
      this.counting.delete(lessonId);
      return this.schedule.clear(lessonId);
    }
    if (!this.counting.has(lessonId)) {
      const listening = this.platform.database.bus.on(lessonTopic(lessonId), () => this.watch(lessonId));
      this.counting.set(lessonId, listening);
    }
    playClock.beatWhile(() => this.counting.size > 0, 'countdowns');
    this.schedule.set(lessonId, Math.max(MIN_WAIT_MS, deadline - playClock.now()), () =>
      playClock.now() < deadline ? this.watch(lessonId) : this.runOut(lessonId),
    );
  }

  stop(): void {
    this.schedule.stop();
  }

  private async hearOf(key: string): Promise<void> {
    const [id = '', revision] = key.split(':');
    await this.parts.rooms.refresh(id, Number(revision));
    await this.catchUp(id);
  }

  private async catchUp(id: string): Promise<void> {
    this.watch(id);
    // This process may not have beaten for a while, and so may not know of the latest outages.
    if (this.counting.has(id)) await this.parts.play.playClock.wake();
  }

  private async runOut(lessonId: string): Promise<void> {
    const { rooms, conductor, play } = this.parts;
    await rooms.change(lessonId, async ({ room, tx, now }) => {
      // Another process may just have paused the round, added time or ended it.
      if (play.playClock.now() < (deadlineIn(room) ?? Infinity)) return;
      await tx.round.updateMany({
        where: { lessonId, endedAt: null },
        data: { endedAt: now, cutShort: true, ranOut: true },
      });
    });
    await conductor.settle(lessonId);
  }
}

import type { Prisma } from '../../generated/prisma/client.ts';
import { type Cancel, repeatInRealTime } from '../../platform/clock.ts';
import type { Platform } from '../../platform/platform.ts';
import { Schedule } from '../../platform/schedule.ts';
import { chunksOf } from '../../platform/structures/collections.ts';
import { hasAlarm, type Table } from '../table/table.ts';
import { GAMES_EVICTED, type Tables, TABLES_RELOADED } from '../table/tables.ts';

const PATROL_MS = 2000;
/** An alarm this late has lost its process, which may be frozen or cut off without anyone's knowing. */
export const GRACE_MS = 3000;
const GAMES_A_STEP = 250;

/** Told when this process comes to answer for a game's alarm as it stands now, and with null when it no longer does. */
export type AlarmListener = (gameId: string, table: Table | null) => void;

/**
 * The games in which this process is to move by itself, for a bot or at a deadline. Whichever made a game's latest
 * commit answers for it. That commit also stores an `Alarm`, by which another takes over. If two try, one counts.
 */
export class Alarms {
  private readonly kept = new Map<string, Table>();
  private readonly listeners: AlarmListener[] = [];
  private readonly schedule: Schedule;
  private readonly stopPatrol: Cancel | undefined;

  constructor(
    private readonly platform: Platform,
    private readonly tables: Tables,
  ) {
    const { clock, log, database } = platform;
    this.schedule = new Schedule(clock, log);
    tables.observe((table, _before, isOwn) => this.set(table.header.id, isOwn ? table : null));
    database.bus.on(GAMES_EVICTED, (ids) => ids.forEach((id) => this.set(id, null)));
    database.bus.on(TABLES_RELOADED, () =>
      this.adopt({}).catch(() => this.schedule.set('adopt', 0, () => this.adopt({}))),
    );
    if (database.bus.relay) this.stopPatrol = repeatInRealTime(PATROL_MS, () => this.patrol());
  }

  observe(listener: AlarmListener): void {
    this.listeners.push(listener);
    for (const [id, table] of this.kept) listener(id, table);
  }

  /** The game, if this process answers for its alarm. */
  get(id: string): Table | undefined {
    return this.kept.get(id);
  }

  stop(): void {
    this.stopPatrol?.();
    this.schedule.stop();
  }

  private set(id: string, table: Table | null): void {
    const armed = table && hasAlarm(table) ? table : null;
    if (armed) this.kept.set(id, armed);
    else if (!this.kept.delete(id)) return;
    for (const listener of this.listeners) listener(id, armed);
  }

  /** The database reports its own failures, and the next patrol tries again. */
  private patrol(): Promise<void> {
    return this.adopt({ dueAt: { lt: new Date(this.platform.clock.now() - GRACE_MS) } }).catch(() => {});
  }

  private async adopt(where: Prisma.AlarmWhereInput): Promise<void> {
    const { alarm } = this.platform.database.prisma;
    const others = (await alarm.findMany({ where })).filter(({ gameId }) => !this.kept.has(gameId));
    for (const some of chunksOf(others, GAMES_A_STEP)) {
      const ids = some.map(({ gameId }) => gameId);
      await this.tables.refresh(ids);
      for (const table of this.tables.runningAmong(ids))
        if (!this.kept.has(table.header.id)) this.set(table.header.id, table);
      const needless = some.flatMap(({ gameId, dueAt }) => (dueAt || this.kept.has(gameId) ? [] : gameId));
      if (needless.length > 0) await alarm.deleteMany({ where: { gameId: { in: needless }, dueAt: null } });
    }
  }
}

import type { Cancel } from '../../platform/clock.ts';
import type { Platform } from '../../platform/platform.ts';
import { Schedule } from '../../platform/schedule.ts';
import type { Commands } from '../table/commands.ts';
import { GAMES_EVICTED, gameTopic, type Tables } from '../table/tables.ts';
import type { Alarms } from './alarms.ts';
import { DOWNTIME_CHANGED, type PlayClock } from './play-clock.ts';

/** Play time can stand still, so a timer that finds itself early does not come back sooner than this. */
const MIN_WAIT_MS = 50;

interface Parts {
  readonly tables: Tables;
  readonly commands: Commands;
  readonly alarms: Alarms;
  readonly playClock: PlayClock;
}

/** Moves for whoever lets their clock run out, and keeps play time running while a game in memory has a clock. */
export function enforceDeadlines(
  { clock, log, database: { bus } }: Platform,
  { tables, commands, alarms, playClock }: Parts,
): Cancel {
  const schedule = new Schedule(clock, log);
  const clocked = new Set<string>();

  function arm(id: string, version: number, deadline: number): void {
    schedule.set(id, Math.max(MIN_WAIT_MS, deadline - playClock.now()), () =>
      playClock.now() < deadline
        ? arm(id, version, deadline)
        : commands.submit(id, 'CLOCK', { type: 'TIME_OUT', version }),
    );
  }

  alarms.observe((id, table) => {
    if (table?.deadline == null) schedule.clear(id);
    else arm(id, table.version, table.deadline);
  });
  tables.observe(({ header: { id }, turnSeconds, status }) => {
    if (turnSeconds === null) return;
    if (status === 'RUNNING') clocked.add(id);
    else clocked.delete(id);
    playClock.beatWhile(() => clocked.size > 0);
  });
  bus.on(GAMES_EVICTED, (ids) => ids.forEach((id) => clocked.delete(id)));
  bus.on(DOWNTIME_CHANGED, () => clocked.forEach((id) => bus.emit(gameTopic(id))));
  return () => schedule.stop();
}

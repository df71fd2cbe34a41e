import type { Cancel } from '../../platform/clock.ts';
import type { Platform } from '../../platform/platform.ts';
import { Schedule } from '../../platform/schedule.ts';
import type { Commands } from '../table/commands.ts';
import { DOWNTIME_CHANGED, type PlayClock } from './play-clock.ts';
import type { Table } from '../table/table.ts';
import { gameTopic, type Tables } from '../table/tables.ts';

/** Play time can stand still, so a timer that finds itself early does not come back sooner than this. */
const MIN_WAIT_MS = 50;

/** Moves for whoever lets their clock run out. Every process tries; the version lets one count. */
export function enforceDeadlines(
  { clock, log, database: { bus } }: Platform,
  { tables, commands, playClock }: { tables: Tables; commands: Commands; playClock: PlayClock },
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

  function watch({ header: { id }, turnSeconds, status, version, deadline, pausedAt }: Table): void {
    if (turnSeconds === null) return;
    if (status === 'RUNNING') clocked.add(id);
    else clocked.delete(id);
    playClock.beatWhile(() => clocked.size > 0);

    if (deadline === null || pausedAt !== null) schedule.clear(id);
    else arm(id, version, deadline);
  }

  tables.observe(watch);
  tables.allRunning().forEach(watch);
  bus.on(DOWNTIME_CHANGED, () => clocked.forEach((id) => bus.emit(gameTopic(id))));
  return () => schedule.stop();
}

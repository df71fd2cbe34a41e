import { repeatInRealTime, SWEEP_MS } from '../platform/clock.ts';
import type { Platform } from '../platform/platform.ts';
import type { Directory } from '../roster/people/directory.ts';
import { GameAllowance } from './starting/allowance.ts';
import { Commands } from './table/commands.ts';
import { Alarms } from './clocks/alarms.ts';
import { enforceDeadlines } from './clocks/deadlines.ts';
import type { Registry } from './definition/definition.ts';
import { unseatDeactivated } from './departures.ts';
import { Histories } from './log/history.ts';
import { Inbox } from './inbox/inbox.ts';
import { Listing } from './inbox/listing.ts';
import { LogReader } from './log/log-reader.ts';
import { LogWriter } from './log/log-writer.ts';
import { RecentLogs } from './log/recent-logs.ts';
import { PlayClock } from './clocks/play-clock.ts';
import { WriteWatch } from './clocks/write-watch.ts';
import { Rematches } from './starting/rematch.ts';
import { Results } from './inbox/results.ts';
import { Solver } from './solving/solver.ts';
import { Starter } from './starting/starter.ts';
import { GAMES_EVICTED, Tables } from './table/tables.ts';

export type Play = Awaited<ReturnType<typeof startPlay>>;

/** Wires the parts of play together and starts their reconcilers. */
export async function startPlay(platform: Platform, directory: Directory, registry: Registry) {
  const { database, clock } = platform;
  const reader = new LogReader(database, registry);
  const writer = new LogWriter(database);
  const recentLogs = new RecentLogs();
  database.bus.on(GAMES_EVICTED, (ids) => recentLogs.forget(ids));
  const writes = new WriteWatch(platform);
  const playClock = new PlayClock(platform, writes);
  const tables = new Tables(platform, reader, playClock);
  const results = new Results(database, tables, writer);
  const inbox = new Inbox(database.bus, tables, results);
  const listing = new Listing(database, tables);
  const pace = platform.limits.throttle('gameCommands');
  const commands = new Commands({ registry, tables, writer, recentLogs, clock, playClock, pace });
  const allowance = new GameAllowance(platform.limits, tables);
  const solver = new Solver(platform, registry, directory);
  const starter = new Starter({ database, directory, registry, tables, commands, playClock, allowance });

  await playClock.start();
  await writes.check();
  const alarms = new Alarms(platform, tables);
  const stopDeadlines = enforceDeadlines(platform, { tables, commands, alarms, playClock });
  await tables.reload();
  const stopSweeping = repeatInRealTime(SWEEP_MS, () => tables.sweep());
  const stopDepartures = unseatDeactivated(platform, { tables, commands, directory });

  return {
    registry,
    reader,
    tables,
    commands,
    alarms,
    starter,
    solver,
    results,
    inbox,
    listing,
    playClock,
    writes,
    rematches: new Rematches({ directory, registry, starter }),
    histories: new Histories(reader, recentLogs, registry),
    async stop() {
      stopSweeping();
      alarms.stop();
      stopDeadlines();
      stopDepartures();
      await writes.stop();
      playClock.stop();
      tables.stop();
      solver.stop();
      await writer.idle();
    },
  };
}

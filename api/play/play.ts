import type { Platform } from '../platform/platform.ts';
import type { Directory } from '../roster/directory.ts';
import { GameAllowance } from './allowance.ts';
import { Commands } from './commands.ts';
import { enforceDeadlines } from './deadlines.ts';
import type { Registry } from './definition.ts';
import { unseatDeactivated } from './departures.ts';
import { Histories } from './history.ts';
import { Inbox } from './inbox.ts';
import { Listing } from './listing.ts';
import { LogReader } from './log-reader.ts';
import { LogWriter } from './log-writer.ts';
import { PlayClock } from './play-clock.ts';
import { Rematches } from './rematch.ts';
import { Results } from './results.ts';
import { Starter } from './starter.ts';
import { Tables } from './tables.ts';

export type Play = Awaited<ReturnType<typeof startPlay>>;

/** Wires the parts of play together, loads the running games and starts their reconcilers. */
export async function startPlay(platform: Platform, directory: Directory, registry: Registry) {
  const { database, clock } = platform;
  const reader = new LogReader(database, registry);
  const writer = new LogWriter(database);
  const playClock = new PlayClock(platform);
  const tables = new Tables(platform, reader);
  const results = new Results(database, tables);
  const inbox = new Inbox(database.bus, tables, results);
  const listing = new Listing(database, tables);
  const commands = new Commands({ registry, tables, writer, clock, playClock });
  const allowance = new GameAllowance(platform.limits, tables);
  const starter = new Starter({ database, directory, registry, tables, commands, playClock, allowance });

  await tables.reload();
  await playClock.start();
  const stopDeadlines = enforceDeadlines(platform, { tables, commands, playClock });
  const stopDepartures = unseatDeactivated(platform, { tables, commands, directory });

  return {
    registry,
    tables,
    commands,
    starter,
    results,
    inbox,
    listing,
    playClock,
    rematches: new Rematches({ directory, registry, starter }),
    histories: new Histories(reader, registry),
    async stop() {
      stopDeadlines();
      stopDepartures();
      playClock.stop();
      tables.stop();
      await writer.idle();
    },
  };
}

import { RESYNC } from '../platform/bus.ts';
import type { Cancel } from '../platform/clock.ts';
import type { Platform } from '../platform/platform.ts';
import { Refusal } from '../platform/refusal.ts';
import { Schedule } from '../platform/schedule.ts';
import { type Directory, PEOPLE_CHANGED } from '../roster/people/directory.ts';
import type { Commands } from './table/commands.ts';
import { ownerIdsOf, seatsHeldBy } from './table/table.ts';
import type { Tables } from './table/tables.ts';

/** Makes whoever is deactivated leave their running games. */
export function unseatDeactivated(
  { clock, log, database: { bus } }: Platform,
  { tables, commands, directory }: { tables: Tables; commands: Commands; directory: Directory },
): Cancel {
  const schedule = new Schedule(clock, log);

  async function unseat(ownerId: string): Promise<void> {
    if (tables.runningOwnedBy(ownerId).length === 0 || (await directory.get(ownerId))?.active) return;
    const held = tables.runningOwnedBy(ownerId).filter((table) => seatsHeldBy(table, ownerId).length > 0);
    const leaving = held.map(({ header }) =>
      commands.submit(header.id, 'SYSTEM', { type: 'LEAVE', ownerId }).catch((error: unknown) => {
        if (!(error instanceof Refusal) || error.code === 'UNAVAILABLE') throw error;
      }),
    );
    await Promise.all(leaving);
  }

  const check = (ids: readonly string[]) =>
    Promise.all(ids.map((id) => unseat(id).catch(() => schedule.set(id, 0, () => unseat(id)))));
  const checkEveryone = () => check([...new Set(tables.allRunning().flatMap(ownerIdsOf))]);

  bus.on(PEOPLE_CHANGED, check);
  bus.on(RESYNC, checkEveryone);
  // A start can race a deactivation.
  tables.observe((table, before) => {
    if (!before) void check(ownerIdsOf(table));
  });
  void checkEveryone();
  return () => schedule.stop();
}

import { RESYNC } from '../platform/bus.ts';
import type { Cancel } from '../platform/clock.ts';
import type { Platform } from '../platform/platform.ts';
import { Refusal } from '../platform/refusal.ts';
import { Schedule } from '../platform/schedule.ts';
import { type Directory, PEOPLE_CHANGED } from '../roster/people/directory.ts';
import type { Commands } from './table/commands.ts';
import { ownerIdsOf, seatsHeldBy } from './table/table.ts';
import type { Tables } from './table/tables.ts';

// A player has no relation to a user that Prisma could join by. Only an ended game is ever acknowledged.
const DEACTIVATED_SEATS = `
  SELECT "userId", "gameId" FROM "User"
  JOIN "GamePlayer" ON "userId" = "User".id AND NOT acknowledged
  JOIN "Game" ON "Game".id = "gameId" AND status = 'RUNNING'
  WHERE "deactivatedAt" IS NOT NULL AND ($1::text[] IS NULL OR "User".id = ANY($1))`;

/** Makes whoever is deactivated leave their running games. */
export function unseatDeactivated(
  { clock, log, database }: Platform,
  { tables, commands, directory }: { tables: Tables; commands: Commands; directory: Directory },
): Cancel {
  const schedule = new Schedule(clock, log);

  async function leave(ownerId: string, gameId: string): Promise<void> {
    const table = await tables.get(gameId);
    if (!table || seatsHeldBy(table, ownerId).length === 0) return;
    await commands.submit(gameId, 'SYSTEM', { type: 'LEAVE', ownerId }).catch((error: unknown) => {
      if (!(error instanceof Refusal) || error.code === 'UNAVAILABLE') throw error;
    });
  }

  /** Null is everyone. */
  async function unseat(ids: readonly string[] | null): Promise<void> {
    const seats = await database.query<{ userId: string; gameId: string }>(DEACTIVATED_SEATS, [ids]);
    await Promise.all(seats.map(({ userId, gameId }) => leave(userId, gameId)));
  }

  const tryAgain = () => schedule.set('everyone', 0, () => unseat(null));

  database.bus.on(PEOPLE_CHANGED, (ids) => (ids.length > 0 ? unseat(ids).catch(tryAgain) : undefined));
  database.bus.on(RESYNC, () => unseat(null).catch(tryAgain));
  // A start can race a deactivation.
  tables.observe((table, _before, isOwn) => {
    if (!isOwn || table.version > 1) return;
    const leaving = ownerIdsOf(table).map(
      async (id) => (await directory.get(id))?.active || leave(id, table.header.id),
    );
    Promise.all(leaving).catch(tryAgain);
  });
  unseat(null).catch(tryAgain);
  return () => schedule.stop();
}

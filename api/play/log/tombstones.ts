// Deleting games. A tombstone hides all the games of a course, round, assignment or guest; they are removed later.
import type { Database } from '../../platform/database/database.ts';
import type { Transaction } from '../../roster/transaction.ts';
import type { Header } from '../table/table.ts';

/** Keys are the ids of new tombstones. */
export const GAMES_DELETED = 'games-deleted';

/** Keys are the ids of people some of whose unread results may have been deleted. */
export const RESULTS_DELETED = 'results-deleted';

/** Keeps each statement short, since moves share the embedded database's one connection. */
export const GAMES_A_STEP = 40;

const COLUMNS = ['courseId', 'roundId', 'assignmentId', 'supervisorId'] as const;

/** The ids whose tombstone would delete the game. */
export const tombstoneIdsOf = (header: Pick<Header, (typeof COLUMNS)[number]>): (string | null)[] =>
  COLUMNS.map((column) => header[column]);

/** The planner takes this form to keep nearly every row. It takes NOT EXISTS to keep hardly any, and so reads them all. */
const noneOf = (tests: string[]) => `CASE WHEN ${tests.join(' OR ')} THEN 1 END IS DISTINCT FROM 1`;

/** A condition on the "Game" that a query calls `game`. */
export const notDeleted = (game: string): string =>
  noneOf(
    COLUMNS.map((column) => `EXISTS (SELECT FROM "Tombstone" WHERE "Tombstone".id = ${game}."${column}")`),
  );

/** A clause for WITH, so that a statement of several scans reads the tombstones once. */
export const UNSWEPT_TOMBSTONES = 'unswept AS MATERIALIZED (SELECT id FROM "Tombstone" WHERE NOT swept)';

/** `notDeleted` by that clause. It lets through a game that was stored after its sweep, which `Tables` leaves out. */
export const NOT_AWAITING_SWEEP = noneOf(COLUMNS.map((column) => `"${column}" IN (SELECT id FROM unswept)`));

/** Publish GAMES_DELETED after the commit. */
export async function addTombstones(tx: Transaction, ids: readonly string[]): Promise<void> {
  await tx.tombstone.createMany({ data: ids.map((id) => ({ id })), skipDuplicates: true });
}

// The second half finds a game whose start was under way as it was deleted.
const UNSWEPT = `
  SELECT id FROM "Tombstone" WHERE NOT swept OR ${COLUMNS.map(
    (column) => `(SELECT true FROM "Game" WHERE "${column}" = "Tombstone".id ORDER BY id LIMIT 1)`,
  ).join(' OR ')}`;

export const unsweptIds = async (database: Database): Promise<string[]> =>
  (await database.query<{ id: string }>(UNSWEPT)).map(({ id }) => id);

// Four short index scans. With OR, the planner would find and sort all the games for each step.
const SOME_GAMES = COLUMNS.map(
  (column) => `(SELECT id FROM "Game" WHERE "${column}" = $1 ORDER BY id LIMIT ${GAMES_A_STEP})`,
).join(' UNION ');

// Logs and grades go with their games. Locks are taken in the order of ids, as grading takes them.
const REMOVE = `
  WITH removed AS (
    DELETE FROM "Game" WHERE id IN (SELECT id FROM "Game" WHERE id = ANY($1) ORDER BY id FOR UPDATE)
  )
  SELECT DISTINCT "userId" FROM "GamePlayer" WHERE "gameId" = ANY($1) AND NOT acknowledged`;

/** Removes a few of the tombstone's games. False once there are none. */
export async function sweepSomeGames(database: Database, id: string): Promise<boolean> {
  const games = await database.query<{ id: string }>(SOME_GAMES, [id]);
  if (games.length === 0) {
    await database.prisma.tombstone.update({ where: { id }, data: { swept: true } });
    return false;
  }
  const readers = await database.query<{ userId: string }>(REMOVE, [games.map((game) => game.id)]);
  await database.bus.publish(
    RESULTS_DELETED,
    readers.map(({ userId }) => userId),
  );
  return true;
}

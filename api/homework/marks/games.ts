// What marks need to know of homework's games. Deleted homework is never asked for, so no tombstone is looked at.
import type { Database } from '../../platform/database/database.ts';
import { chunksOf } from '../../platform/structures/collections.ts';
import type { Tally } from '../../review/counting.ts';

/** Keeps each statement short, since moves share the embedded database's one connection. */
const GAMES_A_READ = 250;

export type GameState = 'RUNNING' | 'FINISHED' | 'LEFT' | 'ABANDONED';

export interface HomeworkGame extends Tally {
  readonly id: string;
  readonly assignmentId: string;
  readonly studentId: string;
  readonly state: GameState;
  /** Until then it is neither won nor lost, and its tally is empty. */
  readonly graded: boolean;
  readonly won: boolean | null;
}

// A game has one person, so their leaving is its last entry. Prisma would read every entry to find that one.
const gamesWhere = (condition: string) => `
  SELECT game.id, "assignmentId", "supervisorId" AS "studentId", graded, result.won,
    CASE WHEN latest.action <> 'LEAVE' THEN status::text
         WHEN latest.cause = 'PERSON' THEN 'LEFT' ELSE 'ABANDONED' END AS state,
    coalesce(decisions, 0) AS decisions, coalesce(mistakes, 0) AS mistakes,
    coalesce("realDecisions", 0) AS "realDecisions", coalesce("realMistakes", 0) AS "realMistakes"
  FROM (SELECT id, "assignmentId", "supervisorId", status, graded FROM "Game"
        WHERE ${condition} AND id > $1 ORDER BY id LIMIT ${GAMES_A_READ}) game
  CROSS JOIN LATERAL (SELECT action, cause FROM "GameEntry" WHERE "gameId" = game.id ORDER BY version DESC LIMIT 1) latest
  LEFT JOIN LATERAL (SELECT * FROM "SeatResult" WHERE "gameId" = game.id AND "userId" IS NOT NULL LIMIT 1) result ON true
  ORDER BY game.id`;

async function readAll(
  database: Database,
  condition: string,
  values: unknown[],
  after = '',
): Promise<HomeworkGame[]> {
  const games: HomeworkGame[] = [];
  for (;;) {
    const page = await database.query<HomeworkGame>(gamesWhere(condition), [
      games.at(-1)?.id ?? after,
      ...values,
    ]);
    games.push(...page);
    if (page.length < GAMES_A_READ) return games;
  }
}

/** In the order of their starts, from the one that follows `after`. */
export const gamesOfClass = (database: Database, assignmentId: string, after?: string) =>
  readAll(database, '"assignmentId" = $2', [assignmentId], after);

/** In the order of their starts. */
export const gamesOfStudent = (database: Database, studentId: string, assignmentIds: readonly string[]) =>
  readAll(database, '"supervisorId" = $2 AND "assignmentId" = ANY($3)', [studentId, assignmentIds]);

/** The same games, with those of these ids as they are stored now. */
export async function reread(
  database: Database,
  games: readonly HomeworkGame[],
  ids: readonly string[],
): Promise<HomeworkGame[]> {
  const again = new Map<string, HomeworkGame>();
  for (const some of chunksOf(ids, GAMES_A_READ))
    for (const game of await database.query<HomeworkGame>(gamesWhere('id = ANY($2)'), ['', some]))
      again.set(game.id, game);
  return games.map((game) => again.get(game.id) ?? game);
}

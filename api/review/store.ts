import type { Database } from '../platform/database.ts';
import type { DecisionRow, SeatRow } from './rows.ts';

export type Scope =
  | { readonly roundIds: readonly string[] }
  | { readonly gameIds: readonly string[] }
  | { readonly userIds: readonly string[] };

const UNGRADED = `SELECT id FROM "Game" WHERE NOT graded AND status IN ('FINISHED', 'ABANDONED')`;

// Whoever raises a game's flag writes its rows, in the same statement. Locks are taken in the order of ids.
const SAVE = `
  WITH claimed AS (
    UPDATE "Game" SET graded = true WHERE id IN (
      SELECT id FROM "Game" WHERE id = ANY($1) AND graded IS NOT TRUE ORDER BY id FOR NO KEY UPDATE
    ) RETURNING id
  ), decisions AS (
    INSERT INTO "Decision" SELECT * FROM json_populate_recordset(NULL::"Decision", $2)
    WHERE "gameId" IN (SELECT id FROM claimed)
  )
  INSERT INTO "SeatResult" SELECT * FROM json_populate_recordset(NULL::"SeatResult", $3)
  WHERE "gameId" IN (SELECT id FROM claimed)`;

/** The scope as a condition on games, and as one on graded rows, both over the ids as $1. */
function conditionsOf(scope: Scope): { games: string; rows: string; ids: readonly string[] } {
  if ('roundIds' in scope)
    return { games: '"roundId" = ANY($1)', rows: '"roundId" = ANY($1)', ids: scope.roundIds };
  if ('gameIds' in scope) return { games: 'id = ANY($1)', rows: '"gameId" = ANY($1)', ids: scope.gameIds };
  const games = 'EXISTS (SELECT FROM "GamePlayer" WHERE "gameId" = id AND "userId" = ANY($1))';
  return { games, rows: '"userId" = ANY($1)', ids: scope.userIds };
}

export class ReviewStore {
  constructor(private readonly database: Database) {}

  /** Found through an index, so the games already graded cost nothing. */
  async ungraded(scope: Scope | undefined, limit: number): Promise<string[]> {
    const { games, ids } = scope ? conditionsOf(scope) : { games: 'true', ids: null };
    const sql = `${UNGRADED} AND ${games} LIMIT ${limit}`;
    return (await this.database.query<{ id: string }>(sql, ids ? [ids] : [])).map(({ id }) => id);
  }

  async save(gameIds: readonly string[], decisions: DecisionRow[], seats: SeatRow[]): Promise<void> {
    await this.database.query(SAVE, [gameIds, JSON.stringify(decisions), JSON.stringify(seats)], 'grade');
  }

  decisions(scope: Scope): Promise<DecisionRow[]> {
    const { rows, ids } = conditionsOf(scope);
    return this.database.query(`SELECT * FROM "Decision" WHERE ${rows} ORDER BY "gameId", version`, [ids]);
  }

  seats(scope: Scope): Promise<SeatRow[]> {
    const { rows, ids } = conditionsOf(scope);
    return this.database.query(`SELECT * FROM "SeatResult" WHERE ${rows} ORDER BY "gameId", seat`, [ids]);
  }
}

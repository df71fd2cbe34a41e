import type { Database } from '../platform/database/database.ts';
import type { DecisionRow, SeatRow } from './rows.ts';

export type Scope = { readonly roundId: string } | { readonly userIds: readonly string[] };

const UNGRADED = `SELECT id FROM "Game" WHERE NOT graded AND status <> 'RUNNING'`;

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

function conditionOn(scope?: Scope): [sql: string, values: unknown[]] {
  if (!scope) return ['true', []];
  if ('roundId' in scope) return ['"roundId" = $1', [scope.roundId]];
  return ['EXISTS (SELECT FROM "GamePlayer" WHERE "gameId" = id AND "userId" = ANY($1))', [scope.userIds]];
}

export class ReviewStore {
  constructor(private readonly database: Database) {}

  /** Found through an index, so the games already graded cost nothing. */
  async ungraded(scope: Scope | undefined, limit: number): Promise<string[]> {
    const [condition, values] = conditionOn(scope);
    const sql = `${UNGRADED} AND ${condition} LIMIT ${limit}`;
    return (await this.database.query<{ id: string }>(sql, values)).map(({ id }) => id);
  }

  async save(gameIds: readonly string[], decisions: DecisionRow[], seats: SeatRow[]): Promise<void> {
    await this.database.query(SAVE, [gameIds, JSON.stringify(decisions), JSON.stringify(seats)], 'grade');
  }

  decisions(roundId: string): Promise<DecisionRow[]> {
    const sql = 'SELECT * FROM "Decision" WHERE "roundId" = $1 ORDER BY "gameId", version';
    return this.database.query(sql, [roundId]);
  }

  seats(roundId: string): Promise<SeatRow[]> {
    const sql = 'SELECT * FROM "SeatResult" WHERE "roundId" = $1 ORDER BY "gameId", seat';
    return this.database.query(sql, [roundId]);
  }
}

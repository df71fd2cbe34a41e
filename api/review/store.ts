import type { Database } from '../platform/database/database.ts';
import type { DecisionRow, GameRows, SeatRow } from './rows.ts';

export type Games = { readonly roundId: string } | { readonly gameIds: readonly string[] };
export type Scope = Games | { readonly userIds: readonly string[] };

// Spelled out, so that the planner may use the partial index. Prisma would bind the status.
const UNGRADED = `SELECT id FROM "Game" WHERE NOT graded AND status <> 'RUNNING' AND id > $1`;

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

function conditionOn(scope: Scope | null): [sql: string, values: unknown[]] {
  if (!scope) return ['true', []];
  if ('roundId' in scope) return ['"roundId" = $3', [scope.roundId]];
  if ('gameIds' in scope) return ['id = ANY($3)', [scope.gameIds]];
  return ['EXISTS (SELECT FROM "GamePlayer" WHERE "gameId" = id AND "userId" = ANY($3))', [scope.userIds]];
}

export class ReviewStore {
  constructor(private readonly database: Database) {}

  /** Oldest first, from the game `after`. Found through an index, so the games already graded cost nothing. */
  async ungraded(scope: Scope | null, after: string, limit: number): Promise<string[]> {
    const [condition, values] = conditionOn(scope);
    const sql = `${UNGRADED} AND ${condition} ORDER BY id LIMIT $2`;
    // Every batch asks about its own games, and planning takes longer than finding them.
    const name = scope && 'gameIds' in scope ? 'ungraded' : undefined;
    const rows = await this.database.query<{ id: string }>(sql, [after, limit, ...values], name);
    return rows.map(({ id }) => id);
  }

  async save(games: readonly GameRows[]): Promise<void> {
    const rows = [games.flatMap(({ decisions }) => decisions), games.flatMap(({ seats }) => seats)];
    const ids = games.map(({ gameId }) => gameId);
    await this.database.query(SAVE, [ids, ...rows.map((list) => JSON.stringify(list))], 'grade');
  }

  decisions(games: Games): Promise<DecisionRow[]> {
    return this.rowsOf('Decision', games, 'version');
  }

  seats(games: Games): Promise<SeatRow[]> {
    return this.rowsOf('SeatResult', games, 'seat');
  }

  /** A lecture's round has tens of thousands, which Prisma would convert one by one while moves wait. */
  private rowsOf<Row>(table: string, games: Games, order: string): Promise<Row[]> {
    const [condition, value] =
      'roundId' in games ? ['"roundId" = $1', games.roundId] : ['"gameId" = ANY($1)', games.gameIds];
    return this.database.query(`SELECT * FROM "${table}" WHERE ${condition} ORDER BY "gameId", ${order}`, [
      value,
    ]);
  }
}

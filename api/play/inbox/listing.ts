import type { Database } from '../../platform/database/database.ts';
import type { Person } from '../../roster/people/person.ts';
import { notDeleted } from '../log/tombstones.ts';
import { type GameMatch, maySee, ownGames, visibleGames } from '../table/access.ts';
import { type GameStatus, peopleOf, type Table } from '../table/table.ts';
import type { Tables } from '../table/tables.ts';

export interface GameFilter {
  readonly status?: GameStatus | null;
  /** Finished and abandoned games alike, or with false neither. */
  readonly ended?: boolean | null;
  /** Only games that the viewer plays in or started. */
  readonly mine?: boolean | null;
  readonly roundId?: string | null;
  readonly courseId?: string | null;
  readonly inLesson?: boolean | null;
  readonly inHomework?: boolean | null;
}

/** A game that the person plays in or supervises has changed. The key, if there is one, is its id. */
export const myGamesTopic = (personId: string): string => `games-of:${personId}`;

/** What to select from, so that each match is one index scan. A flag is spelled out, for its partial index. */
function sourceOf(match: GameMatch, bind: (value: unknown) => string): { id: string; from: string } {
  if ('playerId' in match)
    return {
      id: '"gameId"',
      from: `"GamePlayer" JOIN "Game" ON id = "gameId" WHERE "userId" = ${bind(match.playerId)}`,
    };
  const tests = Object.entries(match).map(
    ([column, value]) =>
      `AND "${column}" ${value === null ? 'IS NULL' : `= ${typeof value === 'boolean' ? value : bind(value)}`}`,
  );
  return { id: 'id', from: `"Game" WHERE true ${tests.join(' ')}` };
}

export class Listing {
  constructor(
    private readonly database: Database,
    private readonly tables: Tables,
  ) {
    tables.observe((table) => {
      for (const personId of peopleOf(table)) database.bus.emit(myGamesTopic(personId), [table.header.id]);
    });
  }

  /** The running games that the person plays in or supervises, newest first. */
  async runningOf(person: Person, take: number): Promise<Table[]> {
    return (await this.tables.runningOf(person.id))
      .filter((table) => maySee(person, table))
      .sort((a, b) => (a.header.id < b.header.id ? 1 : -1))
      .slice(0, take);
  }

  /** Newest first, from before the game `after`. */
  async games(viewer: Person, filter: GameFilter, take: number, after: string | null): Promise<Table[]> {
    const values: unknown[] = [];
    const bind = (value: unknown) => `$${values.push(value)}`;
    const conditions = [
      `AND ${notDeleted('"Game"')}`,
      filter.status && `AND status = ${bind(filter.status)}::"GameStatus"`,
      filter.ended != null && `AND status ${filter.ended ? '<>' : '='} 'RUNNING'`,
      filter.roundId && `AND "roundId" = ${bind(filter.roundId)}`,
      filter.courseId != null && `AND "courseId" = ${bind(filter.courseId)}`,
      filter.inLesson != null && `AND "roundId" IS ${filter.inLesson ? 'NOT NULL' : 'NULL'}`,
      filter.inHomework != null && `AND "assignmentId" IS ${filter.inHomework ? 'NOT NULL' : 'NULL'}`,
    ].filter(Boolean);
    const cursor = after && bind(after);
    const limit = bind(take);

    const matches = filter.mine ? ownGames(viewer) : visibleGames(viewer);
    const scans = matches
      .map((match) => sourceOf(match, bind))
      .map(
        ({ id, from }) =>
          `(SELECT ${id} AS id FROM ${from} ${conditions.join(' ')} ${cursor ? `AND ${id} < ${cursor}` : ''}
          ORDER BY 1 DESC LIMIT ${limit})`,
      );
    const sql = `SELECT id FROM (${scans.join(' UNION ')}) visible ORDER BY id DESC LIMIT ${limit}`;
    const rows = await this.database.query<{ id: string }>(sql, values);
    return this.tables.getMany(rows.map(({ id }) => id));
  }
}

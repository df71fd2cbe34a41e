// The SQL of a list of games. Its text is as long for 200 courses as for one, since PostgreSQL's time grows with the
// cube of a statement's subqueries.
import { notDeleted } from '../log/tombstones.ts';
import type { GameMatch } from '../table/access.ts';
import type { GameStatus } from '../table/table.ts';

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

/** Selects the ids of the games that fit any of the matches, newest first, from before the game `after`. */
export function listStatement(
  matches: readonly GameMatch[],
  filter: GameFilter,
  take: number,
  after: string | null,
): { sql: string; values: unknown[] } {
  const values: unknown[] = [];
  const bind = (value: unknown) => `$${values.push(value)}`;
  const filtered = allOf(
    notDeleted('"Game"'),
    filter.status && `status = ${bind(filter.status)}::"GameStatus"`,
    filter.ended != null && `status ${filter.ended ? '<>' : '='} 'RUNNING'`,
    filter.roundId && `"roundId" = ${bind(filter.roundId)}`,
    filter.courseId != null && `"courseId" = ${bind(filter.courseId)}`,
    filter.inLesson != null && `"roundId" IS ${filter.inLesson ? 'NOT NULL' : 'NULL'}`,
    filter.inHomework != null && `"assignmentId" IS ${filter.inHomework ? 'NOT NULL' : 'NULL'}`,
  );
  const cursor = after && bind(after);
  const limit = bind(take);

  const newest = (from: string, where: string, id = 'id', order = `${id} DESC`) =>
    `(SELECT ${id} AS id FROM ${from} WHERE ${allOf(where, filtered, cursor && `${id} < ${cursor}`)}
    ORDER BY ${order} LIMIT ${limit})`;

  function scanOf(match: GameMatch): string {
    if ('playerId' in match)
      return newest(
        '"GamePlayer" JOIN "Game" ON id = "gameId"',
        `"userId" = ${bind(match.playerId)}`,
        '"gameId"',
      );
    const { supervisorId, needsDealers, courseIds } = match;
    if (courseIds && !supervisorId && !needsDealers) return scanOfEach(courseIds);
    const where = allOf(
      supervisorId && `"supervisorId" = ${bind(supervisorId)}`,
      // Spelled out, for its partial index.
      needsDealers && '"needsDealers" = true',
      courseIds && `array_position(${bind(courseIds)}::text[], "courseId") IS NOT NULL`,
    );
    return newest('"Game"', where);
  }

  // With `=`, the planner takes every course to be of average size, and looks for a small one's games among them all.
  function scanOfEach(courseIds: readonly (string | null)[]): string {
    const wanted = courseIds.filter((id) => id === (filter.courseId ?? id));
    const scan = newest('"Game"', '"courseId" BETWEEN course AND course', 'id', '"courseId" DESC, id DESC');
    return `SELECT id FROM unnest(${bind(wanted)}::text[]) course, LATERAL ${scan} newest`;
  }

  const sql = `SELECT id FROM (${matches.map(scanOf).join(' UNION ')}) visible ORDER BY id DESC LIMIT ${limit}`;
  return { sql, values };
}

const allOf = (...conditions: (string | false | null | undefined)[]): string =>
  conditions.filter(Boolean).join(' AND ');

// The SQL of a list of games. Its text is as long for 200 courses as for one, since PostgreSQL's time grows with the
// cube of a statement's subqueries.
import { NOT_AWAITING_SWEEP, UNSWEPT_TOMBSTONES } from '../log/tombstones.ts';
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
    NOT_AWAITING_SWEEP,
    filter.status && `status = ${bind(filter.status)}::"GameStatus"`,
    filter.ended != null && `status ${filter.ended ? '<>' : '='} 'RUNNING'`,
    filter.roundId && `"roundId" = ${bind(filter.roundId)}`,
    filter.inLesson != null && `"roundId" IS ${filter.inLesson ? 'NOT NULL' : 'NULL'}`,
    filter.inHomework != null && `"assignmentId" IS ${filter.inHomework ? 'NOT NULL' : 'NULL'}`,
  );
  const cursor = after && bind(after);
  const limit = bind(take);

  const newest = (from: string, where: string, id = 'id', order = `${id} DESC`) =>
    `(SELECT ${id} AS id FROM ${from} WHERE ${allOf(where, filtered, cursor && `${id} < ${cursor}`)}
    ORDER BY ${order} LIMIT ${limit})`;

  const inCourse = () => filter.courseId != null && `"courseId" = ${bind(filter.courseId)}`;

  function scanOf(match: GameMatch): string {
    if ('playerId' in match) {
      const where = allOf(`"userId" = ${bind(match.playerId)}`, inCourse());
      return newest('"GamePlayer" JOIN "Game" ON id = "gameId"', where, '"gameId"');
    }
    const { supervisorId, needsDealers, courseIds } = match;
    if (courseIds && isByCourseAlone(match)) return scanOfEach(courseIds);
    const where = allOf(
      supervisorId && `"supervisorId" = ${bind(supervisorId)}`,
      // Spelled out, for its partial index.
      needsDealers && '"needsDealers" = true',
      courseIds && `array_position(${bind(courseIds)}::text[], "courseId") IS NOT NULL`,
      inCourse(),
    );
    return newest('"Game"', where);
  }

  // Only the courses' index gives this order. With `=` for BETWEEN, the planner would drop the course from the order,
  // and might go back through all games by id to find a small course's.
  function scanOfEach(courseIds: readonly (string | null)[]): string {
    const scan = newest('"Game"', '"courseId" BETWEEN course AND course', 'id', '"courseId" DESC, id DESC');
    return `SELECT id FROM unnest(${bind(courseIds)}::text[]) course, LATERAL ${scan} newest`;
  }

  const scans = (filter.courseId == null ? matches : within(filter.courseId, matches)).map(scanOf);
  const sql = `WITH ${UNSWEPT_TOMBSTONES}
    SELECT id FROM (${scans.join(' UNION ')}) visible ORDER BY id DESC LIMIT ${limit}`;
  return { sql, values };
}

const isByCourseAlone = (match: GameMatch): boolean =>
  !('playerId' in match || match.supervisorId || match.needsDealers);

/** For someone who sees the whole course, no other match can add a game. For anyone else, whole courses add none. */
function within(courseId: string, matches: readonly GameMatch[]): readonly GameMatch[] {
  const seesItWhole = matches.some(
    (match) => isByCourseAlone(match) && (!('courseIds' in match) || match.courseIds?.includes(courseId)),
  );
  return seesItWhole ? [{ courseIds: [courseId] }] : matches.filter((match) => !isByCourseAlone(match));
}

const allOf = (...conditions: (string | false | null | undefined)[]): string =>
  conditions.filter(Boolean).join(' AND ');

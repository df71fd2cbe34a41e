// One student's mark, and how it came about. Luck and winning never enter it.
import type { Adjustment } from '../../generated/prisma/client.ts';
import { sumBy } from '../../platform/structures/collections.ts';
import { judgementOf, type Tally } from '../../review/counting.ts';
import { type Assignment, dueFor, hasFallenDue, statusOf } from '../assignment.ts';
import type { HomeworkGame } from './games.ts';

export const FULL_MARK = 100;

export type WorkStatus = 'NOT_STARTED' | 'STARTED' | 'DONE' | 'MISSED' | 'EXCUSED';

export interface NumberedGame extends HomeworkGame {
  /** From 1. Null for a game that was abandoned, since the next takes its number. */
  readonly number: number | null;
}

export interface Student {
  readonly id: string;
  readonly name: string;
}

/** What is stored of one student's work. */
export interface Evidence {
  readonly games: readonly HomeworkGame[];
  readonly adjustment?: Adjustment | null;
  /** They have an entry in its tournament. */
  readonly entered: boolean;
}

/** Its tally is of the finished games that count. */
export interface Work extends Tally {
  readonly student: Student;
  readonly status: WorkStatus;
  readonly dueAt: Date;
  readonly extended: boolean;
  readonly closed: boolean;
  readonly games: readonly NumberedGame[];
  readonly finished: number;
  /** Those that have yet to end, a running one included. */
  readonly gamesLeft: number;
  /** The mark is final. Work that the course's archiving cut short has none. */
  readonly settled: boolean;
  readonly canPlay: boolean;
  readonly earnedMark: number;
  /** Null for someone who is excused. */
  readonly mark: number | null;
  readonly excused: boolean;
  readonly overridden: boolean;
  readonly note: string | null;
}

export function numbered(games: readonly HomeworkGame[]): NumberedGame[] {
  let count = 0;
  return games.map((game) => ({ number: game.state === 'ABANDONED' ? null : ++count, ...game }));
}

const tallyIn = (games: readonly Tally[]): Tally => ({
  decisions: sumBy(games, ({ decisions }) => decisions),
  mistakes: sumBy(games, ({ mistakes }) => mistakes),
  realDecisions: sumBy(games, ({ realDecisions }) => realDecisions),
  realMistakes: sumBy(games, ({ realMistakes }) => realMistakes),
});

function earnedMarkOf(
  { marking, games }: Assignment,
  finished: number,
  tally: Tally,
  entered: boolean,
): number {
  if (marking === 'ENTRY') return entered ? FULL_MARK : 0;
  const completion = (FULL_MARK * finished) / games;
  return marking === 'JUDGEMENT' ? completion * (judgementOf(tally) ?? 1) : completion;
}

function workStatusOf(
  work: Pick<Work, 'excused' | 'games'>,
  isComplete: boolean,
  isDue: boolean,
): WorkStatus {
  if (work.excused) return 'EXCUSED';
  if (isComplete) return 'DONE';
  if (isDue) return 'MISSED';
  return work.games.length > 0 ? 'STARTED' : 'NOT_STARTED';
}

/** Null in a draft. */
export function workOf(
  assignment: Assignment,
  student: Student,
  evidence: Evidence,
  now: number,
): Work | null {
  const { adjustment, entered } = evidence;
  const dueAt = dueFor(assignment, adjustment);
  if (!dueAt) return null;
  const isTournament = assignment.marking === 'ENTRY';
  const status = statusOf(assignment, now, adjustment);
  const isDue = hasFallenDue(assignment, dueAt, now);

  const games = numbered(evidence.games);
  const counted = games.filter(({ number }) => number !== null && number <= assignment.games);
  const finished = counted.filter(({ state }) => state === 'FINISHED');
  const gamesLeft = assignment.games - sumBy(counted, ({ state }) => state !== 'RUNNING');
  const tally = tallyIn(finished);
  const earnedMark = earnedMarkOf(assignment, finished.length, tally, entered);

  const isComplete = isTournament ? entered : gamesLeft === 0;
  const mayReplaceEntry = isTournament && !assignment.tournament?.closedAt;
  const progress = {
    games,
    excused: adjustment?.excused ?? false,
    overridden: adjustment?.mark != null,
    closed: status === 'CLOSED',
  };
  return {
    student,
    status: workStatusOf(progress, isComplete, isDue),
    settled: isComplete || isDue || progress.excused || progress.overridden,
    dueAt,
    extended: dueAt !== assignment.dueAt,
    finished: finished.length,
    gamesLeft,
    canPlay: status === 'OPEN' && (!isComplete || mayReplaceEntry),
    earnedMark,
    mark: progress.excused ? null : (adjustment?.mark ?? earnedMark),
    note: adjustment?.note ?? null,
    // Last, since V8 is many times slower to add fields after a spread, and this runs for every student.
    ...progress,
    ...tally,
  };
}

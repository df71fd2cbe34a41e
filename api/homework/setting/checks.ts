import { Refusal } from '../../platform/refusal.ts';
import type { Transaction } from '../../roster/transaction.ts';

export const MOST_GAMES = 100;
export const MOST_ASSIGNMENTS = 200;
const MOST_YEARS_AHEAD = 5;
const YEAR_MS = 365.25 * 24 * 3600_000;

export function checkGames(games: number | null | undefined): number {
  if (games != null && games >= 1 && games <= MOST_GAMES) return games;
  throw new Refusal('BAD_INPUT', `games is from 1 to ${MOST_GAMES}.`, {
    reason: 'HOMEWORK_GAMES',
    max: MOST_GAMES,
  });
}

/** For a due time that is being set. One that is kept may have passed. */
export function checkDueAt(dueAt: Date, now: number): void {
  if (dueAt.getTime() <= now) {
    throw new Refusal('BAD_INPUT', `dueAt has passed: it is ${new Date(now).toISOString()} on the server.`, {
      reason: 'DUE_PASSED',
    });
  }
  if (dueAt.getTime() > now + MOST_YEARS_AHEAD * YEAR_MS) {
    throw new Refusal('BAD_INPUT', `dueAt is more than ${MOST_YEARS_AHEAD} years away.`, {
      reason: 'DUE_TOO_FAR',
      years: MOST_YEARS_AHEAD,
    });
  }
}

export function checkOpening(opensAt: Date | null, dueAt: Date | null): void {
  if (opensAt && !dueAt) throw needsDueTime();
  if (opensAt && dueAt && opensAt >= dueAt)
    throw new Refusal('BAD_INPUT', 'The homework must open before it is due.', { reason: 'OPENS_AFTER_DUE' });
}

export const needsDueTime = (): Refusal =>
  new Refusal('BAD_INPUT', 'The homework is a draft. Give it a due time first.', {
    reason: 'HOMEWORK_DRAFT',
  });

/** Returns each id once. */
export async function checkSections(tx: Transaction, courseId: string, given: readonly string[]) {
  const ids = [...new Set(given)];
  if ((await tx.group.count({ where: { id: { in: ids }, courseId, staged: false } })) === ids.length)
    return ids;
  throw new Refusal('NOT_FOUND', 'The course has no such section.', { reason: 'NO_SUCH_GROUP' });
}

export async function checkRoom(tx: Transaction, courseId: string): Promise<void> {
  if ((await tx.assignment.count({ where: { courseId } })) < MOST_ASSIGNMENTS) return;
  throw new Refusal('CONFLICT', `A course has ${MOST_ASSIGNMENTS} pieces of homework at most.`, {
    reason: 'TOO_MUCH_HOMEWORK',
    max: MOST_ASSIGNMENTS,
  });
}

// Which of a person's games a viewer's records count.
import { Refusal } from '../platform/refusal.ts';
import { notDeleted } from '../play/log/tombstones.ts';
import { taughtIds, teaches } from '../roster/course-access.ts';
import { hasRole, type Person } from '../roster/people/person.ts';

export interface Narrowing {
  readonly courseId?: string | null;
  /** By the time that a game ended: from this instant, and before `to`. */
  readonly from?: Date | null;
  readonly to?: Date | null;
}

export interface RecordScope extends Narrowing {
  /** A teacher's courses. Without them, every game counts. */
  readonly taught?: { readonly ids: readonly string[]; readonly outside: boolean };
}

/** `personId` is whose record it is, if one person's: people see all of their own. */
export function scopeFor(viewer: Person, { courseId, from, to }: Narrowing, personId?: string): RecordScope {
  if (from && to && from > to)
    throw new Refusal('BAD_INPUT', 'The period ends before it begins.', { reason: 'PERIOD_REVERSED' });
  if (viewer.id === personId || hasRole(viewer, 'ADMIN')) return { courseId, from, to };
  return { courseId, from, to, taught: { ids: taughtIds(viewer), outside: teaches(viewer, null) } };
}

/**
 * A condition on a "Game" called `game` and the `home` of the person who played it, with its values from $1 to $5.
 * A game outside any course is for the teachers of that home, or for all teachers if there is none.
 */
export const IN_SCOPE = `${notDeleted('game')}
  AND ($1::text IS NULL OR game."courseId" = $1)
  AND ($2::text IS NULL OR game."endedAt" >= $2::text::timestamptz)
  AND ($3::text IS NULL OR game."endedAt" < $3::text::timestamptz)
  AND ($4::text[] IS NULL OR coalesce(game."courseId", home) = ANY($4)
    OR ($5::boolean AND game."courseId" IS NULL AND home IS NULL))`;

export const valuesOf = ({ courseId, from, to, taught }: RecordScope): unknown[] => [
  courseId ?? null,
  from?.toISOString() ?? null,
  to?.toISOString() ?? null,
  taught?.ids ?? null,
  taught?.outside ?? true,
];

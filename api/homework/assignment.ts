import type { Adjustment, Assignment as Stored } from '../generated/prisma/client.ts';
import type { GameSetup, Registry } from '../play/definition/definition.ts';

export const WITH_COURSE = {
  course: { select: { title: true, archivedAt: true } },
  tournament: { select: { closedAt: true } },
} as const;

export interface Assignment extends Stored {
  readonly course: { readonly title: string; readonly archivedAt: Date | null };
  /** A teacher may close it ahead of the due time. */
  readonly tournament: { readonly closedAt: Date | null } | null;
}

export type AssignmentStatus = 'DRAFT' | 'SCHEDULED' | 'OPEN' | 'CLOSED';

type Extension = Pick<Adjustment, 'dueAt'>;

/** A rule that is not stored has its standard value. */
export const assignmentSetupOf = (registry: Registry, { kind, houseRules }: Stored): GameSetup => ({
  kind,
  houseRules: Object.assign({}, registry.get(kind).houseRules.standard, houseRules),
});

/** One student's due time: an extension never brings it forward. Null in a draft. */
export const dueFor = ({ dueAt }: Pick<Stored, 'dueAt'>, extension?: Extension | null): Date | null =>
  dueAt && extension?.dueAt && extension.dueAt > dueAt ? extension.dueAt : dueAt;

/** `dueAt` is the class's or a student's own. Nothing falls due in an archived course, where nobody can do it. */
export function hasFallenDue(assignment: Assignment, dueAt: Date, now: number): boolean {
  const { tournament, course } = assignment;
  const isExtended = assignment.dueAt !== null && dueAt > assignment.dueAt;
  const closedAt = isExtended ? null : tournament?.closedAt;
  if (!course.archivedAt) return now >= dueAt.getTime() || !!closedAt;
  return course.archivedAt >= (earliest(dueAt, closedAt) ?? dueAt);
}

/** For the class, or with an extension for its student. */
export function statusOf(
  assignment: Assignment,
  now: number,
  extension?: Extension | null,
): AssignmentStatus {
  const dueAt = dueFor(assignment, extension);
  if (!dueAt) return 'DRAFT';
  if (assignment.course.archivedAt || hasFallenDue(assignment, dueAt, now)) return 'CLOSED';
  return assignment.opensAt && now < assignment.opensAt.getTime() ? 'SCHEDULED' : 'OPEN';
}

export const isForSections = ({ sectionIds }: Stored, theirs: readonly string[]): boolean =>
  sectionIds.length === 0 || sectionIds.some((id) => theirs.includes(id));

/** Null when there is none. */
export function earliest(...instants: (Date | null | undefined)[]): Date | null {
  const times = instants.flatMap((instant) => instant?.getTime() ?? []);
  return times.length > 0 ? new Date(times.reduce((a, b) => Math.min(a, b))) : null;
}

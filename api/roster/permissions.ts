// Who may see and change which person and group. Each rule stands as a test of one, beside its filter for many.
import type { Prisma } from '../generated/prisma/client.ts';
import { Refusal } from '../platform/refusal.ts';
import {
  courseArchived,
  managesRoster,
  notAnOwner,
  owns,
  placeIn,
  taughtIds,
  teaches,
} from './course-access.ts';
import { hasRole, isStaff, isStaffRole, type Person, type Role, STAFF_ROLES } from './people/person.ts';

export { managesRoster };

type Subject = Pick<Person, 'roles' | 'homeId' | 'courses'>;
type People = Prisma.UserWhereInput;

const NOBODY = { id: { in: [] } };
const ON_ROSTER = { kind: 'MEMBER', staged: null } as const;
const STAFF: People = { memberships: { some: { group: { role: { in: [...STAFF_ROLES] } } } } };

const homedIn = (viewer: Person, ids: string[]): People => ({
  OR: [...(teaches(viewer, null) ? [{ homeId: null }] : []), { homeId: { in: ids } }],
});
const memberOf = (ids: string[]): People => ({ courses: { some: { courseId: { in: ids } } } });

export const enrolledIn = (courseId: string): People => ({
  courses: { some: { courseId, role: 'STUDENT' } },
});

const ownLiveIds = ({ courses }: Person): string[] =>
  courses.filter(({ role, archived }) => role === 'OWNER' && !archived).map(({ id }) => id);

/** An admin passes every test; a teacher passes this one, for all but staff. */
const overStudents = (viewer: Person, person: Subject, test: boolean): boolean =>
  hasRole(viewer, 'ADMIN') || (hasRole(viewer, 'TEACHER') && !isStaff(person) && test);

function studentsWhere(viewer: Person, where: People): People {
  if (hasRole(viewer, 'ADMIN')) return {};
  return hasRole(viewer, 'TEACHER') ? { AND: [{ NOT: STAFF }, where] } : NOBODY;
}

/** Their id number and e-mail, and their games outside any course, are for the teachers of their home. */
export const knowsDetails = (viewer: Person, person: Subject): boolean =>
  overStudents(viewer, person, teaches(viewer, person.homeId));

export const detailsKnownTo = (viewer: Person): People =>
  studentsWhere(viewer, homedIn(viewer, taughtIds(viewer)));

/** Whether a teacher has them: in one of the teacher's courses, or outside all. Their username comes with that. */
export const teachesPerson = (viewer: Person, person: Subject): boolean =>
  overStudents(
    viewer,
    person,
    teaches(viewer, person.homeId) || person.courses.some(({ id }) => teaches(viewer, id)),
  );

export const taughtBy = (viewer: Person): People =>
  studentsWhere(viewer, { OR: [homedIn(viewer, taughtIds(viewer)), memberOf(taughtIds(viewer))] });

/** Renaming, deactivating, erasing and issuing a sign-in. With an archived home, only while the owner still has them. */
export function managesPerson(viewer: Person, person: Subject): boolean {
  const isCurrent =
    !placeIn(viewer, person.homeId)?.archived || ownLiveIds(viewer).some((id) => placeIn(person, id));
  return overStudents(viewer, person, owns(viewer, person.homeId) && isCurrent);
}

export function managedBy(viewer: Person): People {
  const live = ownLiveIds(viewer);
  const owned = viewer.courses.filter(({ role }) => role === 'OWNER').map(({ id }) => id);
  return studentsWhere(viewer, { OR: [homedIn(viewer, live), { homeId: { in: owned }, ...memberOf(live) }] });
}

/** For those who manage the roster. Staff are everyone's colleagues. */
export const seesPerson = (viewer: Person, person: Subject): boolean =>
  managesRoster(viewer) && ((isStaff(person) && teaches(viewer, null)) || teachesPerson(viewer, person));

export const NOT_ARCHIVED: Prisma.GroupWhereInput = {
  OR: [{ courseId: null }, { course: { archivedAt: null, deletedAt: null } }],
};

function classmatesOf(viewer: Person): People[] {
  const group = { builtIn: false, ...NOT_ARCHIVED };
  const lesson = { closedAt: null, participants: { some: { userId: viewer.id, removedAt: null } } };
  return [
    { memberships: { some: { groupId: { in: [...viewer.groupIds] }, group } } },
    { participations: { some: { removedAt: null, lesson } } },
  ];
}

/** Those on the roster whom the viewer may see: as `seesPerson` has it, or else themselves and their classmates. */
export function peopleVisibleTo(viewer: Person): People {
  if (hasRole(viewer, 'ADMIN')) return ON_ROSTER;
  if (viewer.onlyCourseId) return { ...ON_ROSTER, ...taughtBy(viewer) };
  if (managesRoster(viewer)) return { ...ON_ROSTER, OR: [taughtBy(viewer), STAFF] };
  if (viewer.kind !== 'MEMBER') return NOBODY;
  return { ...ON_ROSTER, deactivatedAt: null, OR: [{ id: viewer.id }, ...classmatesOf(viewer)] };
}

export function requireNotStaff(viewer: Person, person: Subject): void {
  if (overStudents(viewer, person, true)) return;
  throw new Refusal('FORBIDDEN', 'Only an admin may change a teacher, a dealer or an admin.', {
    reason: 'STAFF_PERSON',
  });
}

export function requireManagesPerson(viewer: Person, person: Subject): void {
  if (managesPerson(viewer, person)) return;
  requireNotStaff(viewer, person);
  if (owns(viewer, person.homeId)) throw courseArchived();
  if (teaches(viewer, person.homeId)) throw notAnOwner();
  throw new Refusal('FORBIDDEN', 'Only the owners of the course that added them, or an admin, may do that.', {
    reason: 'OTHER_HOME',
  });
}

interface GroupFacts {
  readonly role: Role | null;
  readonly courseId: string | null;
}

export const seesGroup = (viewer: Person, group: { id: string; courseId: string | null }): boolean =>
  teaches(viewer, group.courseId) || viewer.groupIds.includes(group.id);

export function groupsVisibleTo(viewer: Person): Prisma.GroupWhereInput {
  if (hasRole(viewer, 'ADMIN')) return { staged: false };
  const own = { id: { in: [...viewer.groupIds] } };
  if (!managesRoster(viewer)) return own;
  const outside = teaches(viewer, null) ? [{ courseId: null }] : [];
  return { staged: false, OR: [own, ...outside, { courseId: { in: taughtIds(viewer) } }] };
}

export const managesGroup = (viewer: Person, { role, courseId }: GroupFacts): boolean =>
  owns(viewer, courseId) &&
  !placeIn(viewer, courseId)?.archived &&
  (hasRole(viewer, 'ADMIN') || !isStaffRole(role));

export function requireManagesGroup(viewer: Person, group: GroupFacts): void {
  if (group.courseId !== null && group.role !== null)
    throw new Refusal('BAD_INPUT', 'A section grants no role.', { reason: 'SECTION_ROLE' });
  if (managesGroup(viewer, group)) return;
  if (group.courseId !== null) throw owns(viewer, group.courseId) ? courseArchived() : notAnOwner();
  throw new Refusal('FORBIDDEN', 'Only an admin may change a group that grants a staff role.', {
    reason: 'STAFF_GROUP',
  });
}

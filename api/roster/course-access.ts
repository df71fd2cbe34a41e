// Who may do what in a course. A null course is the outside of all courses, which all teachers share.
import type { Course } from '../generated/prisma/client.ts';
import { Refusal } from '../platform/refusal.ts';
import { type CourseRole, hasRole, type Person } from './people/person.ts';
import type { Transaction } from './transaction.ts';

type Someone = Pick<Person, 'roles' | 'courses' | 'onlyCourseId'>;

export const managesRoster = (viewer: Someone): boolean =>
  hasRole(viewer, 'ADMIN') || hasRole(viewer, 'TEACHER');

export const placeIn = (person: Someone, courseId: string | null) =>
  person.courses.find(({ id }) => id === courseId);

/** The courses that they own or assist in. An admin reaches the others too. */
export const taughtIds = ({ courses }: Someone): string[] =>
  courses.filter(({ role }) => role !== 'STUDENT').map(({ id }) => id);

/** The person as a token for one course has them: a teacher of that course, if they still are, and nothing else. */
export const confinedTo = (person: Person, courseId: string): Person => ({
  ...person,
  roles: person.roles.filter((role) => role === 'TEACHER'),
  groupIds: [],
  homeId: null,
  courses: person.courses.filter(({ id, role }) => id === courseId && role !== 'STUDENT'),
  onlyCourseId: courseId,
});

/** False only for a limited token. It overrides what someone may see for having taken part. */
export const isWithinReach = (viewer: Someone, courseId: string | null): boolean =>
  !viewer.onlyCourseId || placeIn(viewer, courseId) !== undefined;

function holds(viewer: Someone, courseId: string | null, roles: readonly (CourseRole | undefined)[]) {
  if (!isWithinReach(viewer, courseId)) return false;
  if (hasRole(viewer, 'ADMIN')) return true;
  return courseId === null ? hasRole(viewer, 'TEACHER') : roles.includes(placeIn(viewer, courseId)?.role);
}

/** May run its lessons, and read its students and records. */
export const teaches = (viewer: Someone, courseId: string | null): boolean =>
  holds(viewer, courseId, ['OWNER', 'ASSISTANT']);

/** May also change its people, sections and staff. */
export const owns = (viewer: Someone, courseId: string | null): boolean => holds(viewer, courseId, ['OWNER']);

/** A dealer deals for the whole server, unless they teach: other teachers' courses are then hidden from them. */
export const dealsEverywhere = (person: Someone): boolean =>
  hasRole(person, 'DEALER') && (hasRole(person, 'ADMIN') || !hasRole(person, 'TEACHER'));

export const dealsIn = (person: Someone, courseId: string | null): boolean =>
  dealsEverywhere(person) || (hasRole(person, 'DEALER') && teaches(person, courseId));

/**
 * The course of a game outside any lesson: one that all its people are in, one of them as a student. That is the
 * preferred one if it can be, else a student's home, else the newest. Students who have no home play outside, unless a
 * teacher is with them.
 */
export function sharedCourseId(people: readonly Person[], preferredId?: string | null): string | null {
  const shared = (people[0]?.courses ?? []).filter(
    ({ id, archived }) =>
      !archived &&
      people.every((person) => placeIn(person, id)) &&
      people.some((person) => placeIn(person, id)?.role === 'STUDENT'),
  );
  const preferred = shared.find(({ id }) => id === preferredId);
  const home = shared.find(({ id }) => people.some(({ homeId }) => homeId === id));
  const staysOutside = people.every((person) => person.homeId === null && !hasRole(person, 'TEACHER'));
  return staysOutside ? null : ((preferred ?? home ?? shared[0])?.id ?? null);
}

/** The one answer for a course that does not exist and for one that is hidden. */
export const noSuchCourse = (): Refusal =>
  new Refusal('NOT_FOUND', 'There is no such course.', { reason: 'NO_SUCH_COURSE' });

export const notAnOwner = (): Refusal =>
  new Refusal('FORBIDDEN', "Only the course's owners, or an admin, may do that.", { reason: 'NOT_AN_OWNER' });

export const courseArchived = (): Refusal =>
  new Refusal('CONFLICT', 'The course is archived, so nothing in it can change.', {
    reason: 'COURSE_ARCHIVED',
  });

/** Null when there is no such course or the viewer is not in it. */
export async function findCourse(reader: Transaction, viewer: Person, id: string): Promise<Course | null> {
  if (!teaches(viewer, id) && !placeIn(viewer, id)) return null;
  return reader.course.findFirst({ where: { id, deletedAt: null } });
}

const NEEDS = {
  /** Reading its students and records. */
  read: { may: teaches, changes: false },
  /** Opening and running lessons. */
  run: { may: teaches, changes: true },
  /** Changing its people, sections and staff. */
  own: { may: owns, changes: true },
  /** Archiving, restoring and deleting. */
  keep: { may: owns, changes: false },
};

export async function requireCourse(
  reader: Transaction,
  viewer: Person,
  id: string,
  need: keyof typeof NEEDS,
): Promise<Course> {
  const course = await findCourse(reader, viewer, id);
  if (!course) throw noSuchCourse();
  if (!teaches(viewer, id)) {
    throw new Refusal('FORBIDDEN', "Only the course's teachers may do that.", { reason: 'NOT_COURSE_STAFF' });
  }
  if (!NEEDS[need].may(viewer, id)) throw notAnOwner();
  if (NEEDS[need].changes && course.archivedAt) throw courseArchived();
  return course;
}

/** For making something in a course. Archiving and deleting it wait for this lock, and so find what was made. */
export async function holdCourse(tx: Transaction, viewer: Person, id: string | null): Promise<void> {
  if (id === null) return;
  await tx.$executeRaw`SELECT FROM "Course" WHERE id = ${id} FOR SHARE`;
  await requireCourse(tx, viewer, id, 'run');
}

/** The course that something with these groups is made in: the one given, or else that of its sections. */
export function courseIdFor(
  given: string | null | undefined,
  groups: readonly { courseId: string | null }[],
): string | null {
  const [courseId = null, other] = new Set([given, ...groups.map((group) => group.courseId)].filter(Boolean));
  if (!other) return given ?? courseId;
  throw new Refusal('BAD_INPUT', 'That section belongs to another course.', { reason: 'OTHER_COURSE' });
}

import type { CourseRole, Role, UserKind } from '../../generated/prisma/enums.ts';

export type { CourseRole, Role };

export interface CoursePlace {
  readonly id: string;
  readonly role: CourseRole;
  readonly archived: boolean;
}

/** Selects `Person.courses` in a query of "User". */
export const COURSES_COLUMN = `
  (SELECT coalesce(json_agg(
      json_build_object('id', place."courseId", 'role', place.role, 'archived', "archivedAt" IS NOT NULL)
      ORDER BY "courseId" DESC), '[]')
   FROM "CourseMember" place JOIN "Course" ON "Course".id = "courseId"
   WHERE place."userId" = "User".id AND "deletedAt" IS NULL AND (place.role = 'STUDENT' OR EXISTS (
     SELECT FROM "Membership" held JOIN "Group" ON "Group".id = "groupId"
     WHERE held."userId" = "User".id AND "Group".role = 'TEACHER'))) AS courses`;

/** Someone as authorisation sees them. */
export interface Person {
  readonly id: string;
  readonly name: string;
  readonly kind: UserKind;
  readonly active: boolean;
  readonly roles: readonly Role[];
  readonly groupIds: readonly string[];
  /** The course that added them. */
  readonly homeId: string | null;
  /** Newest first. */
  readonly courses: readonly CoursePlace[];
  /** Set when they act through a token that is limited to this course. */
  readonly onlyCourseId?: string;
}

export const STAFF_ROLES: readonly Role[] = ['ADMIN', 'TEACHER', 'DEALER'];

export const hasRole = (person: Pick<Person, 'roles'>, role: Role): boolean => person.roles.includes(role);

export const isStaffRole = (role: Role | null | undefined): boolean =>
  role != null && STAFF_ROLES.includes(role);

export const isStaff = (person: Pick<Person, 'roles'>): boolean => person.roles.some(isStaffRole);

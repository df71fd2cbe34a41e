import type { Prisma } from '../generated/prisma/client.ts';
import { Refusal } from '../platform/refusal.ts';
import { hasRole, isStaff, isStaffRole, type Person, type Role } from './people/person.ts';

export const managesRoster = (viewer: Person): boolean =>
  hasRole(viewer, 'ADMIN') || hasRole(viewer, 'TEACHER');

export const managesPerson = (viewer: Person, person: Pick<Person, 'roles'>): boolean =>
  hasRole(viewer, 'ADMIN') || (hasRole(viewer, 'TEACHER') && !isStaff(person));

export const managesGroup = (viewer: Person, group: { role: Role | null }): boolean =>
  hasRole(viewer, 'ADMIN') || (hasRole(viewer, 'TEACHER') && !isStaffRole(group.role));

export function requireManagesPerson(viewer: Person, person: Pick<Person, 'roles'>): void {
  if (managesPerson(viewer, person)) return;
  throw new Refusal('FORBIDDEN', 'Only an admin may change a teacher, a dealer or an admin.', {
    reason: 'STAFF_PERSON',
  });
}

export function requireManagesGroup(viewer: Person, group: { role: Role | null }): void {
  if (managesGroup(viewer, group)) return;
  throw new Refusal('FORBIDDEN', 'Only an admin may change a group that grants a staff role.', {
    reason: 'STAFF_GROUP',
  });
}

const ON_ROSTER = { kind: 'MEMBER', staged: null } as const;

const classmatesOf = (viewer: Person): Prisma.UserWhereInput[] => [
  { memberships: { some: { groupId: { in: [...viewer.groupIds] }, group: { builtIn: false } } } },
  {
    participations: {
      some: {
        removedAt: null,
        lesson: { closedAt: null, participants: { some: { userId: viewer.id, removedAt: null } } },
      },
    },
  },
];

/** Those on the roster whom the viewer may see: everyone for its managers, else themselves and their classmates. */
export function peopleVisibleTo(viewer: Person): Prisma.UserWhereInput {
  if (managesRoster(viewer)) return ON_ROSTER;
  if (viewer.kind !== 'MEMBER') return { id: { in: [] } };
  return { ...ON_ROSTER, deactivatedAt: null, OR: [{ id: viewer.id }, ...classmatesOf(viewer)] };
}

export const groupsVisibleTo = (viewer: Person): Prisma.GroupWhereInput =>
  managesRoster(viewer) ? { staged: false } : { id: { in: [...viewer.groupIds] } };

import type { Role, UserKind } from '../../generated/prisma/enums.ts';

export type { Role };

/** Someone as authorisation sees them. */
export interface Person {
  readonly id: string;
  readonly name: string;
  readonly kind: UserKind;
  readonly active: boolean;
  readonly roles: readonly Role[];
  readonly groupIds: readonly string[];
}

export const STAFF_ROLES: readonly Role[] = ['ADMIN', 'TEACHER', 'DEALER'];

export const hasRole = (person: Pick<Person, 'roles'>, role: Role): boolean => person.roles.includes(role);

export const isStaffRole = (role: Role | null | undefined): boolean =>
  role != null && STAFF_ROLES.includes(role);

export const isStaff = (person: Pick<Person, 'roles'>): boolean => person.roles.some(isStaffRole);

import type { Database } from '../../platform/database/database.ts';
import { fold } from '../../platform/text.ts';
import type { Role } from '../people/person.ts';

/** Each one's names in English, which is stored, then Russian and Chinese. All are reserved. */
export const BUILT_IN_GROUPS = {
  STUDENT: { id: 'students', names: ['Students', 'Студенты', '学生'] },
  TEACHER: { id: 'teachers', names: ['Teachers', 'Преподаватели', '教师'] },
  DEALER: { id: 'department-head', names: ['Department Head', 'Заведующий кафедрой', '系主任'] },
  ADMIN: { id: 'administrators', names: ['Administrators', 'Администраторы', '管理员'] },
} as const satisfies Record<Role, { id: string; names: readonly string[] }>;

const ROLES: readonly Role[] = ['STUDENT', 'TEACHER', 'DEALER', 'ADMIN'];

/** The role of the built-in group that has this name in any language. */
export const builtInRoleNamed = (name: string): Role | undefined =>
  ROLES.find((role) => BUILT_IN_GROUPS[role].names.some((known) => fold(known) === fold(name)));

export async function ensureBuiltInGroups({ prisma }: Database): Promise<void> {
  const data = ROLES.map((role) => {
    const {
      id,
      names: [name],
    } = BUILT_IN_GROUPS[role];
    return { id, name, nameKey: fold(name), role, builtIn: true };
  });
  await prisma.group.createMany({ data, skipDuplicates: true });
}

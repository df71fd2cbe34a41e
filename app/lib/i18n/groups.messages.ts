import { messages } from './messages.ts';

export const roleNames = messages({
  STUDENT: { en: 'Student', ru: 'Студент', zh: '学生' },
  TEACHER: { en: 'Teacher', ru: 'Преподаватель', zh: '教师' },
  DEALER: { en: 'Dealer', ru: 'Сдающий', zh: '发牌员' },
  ADMIN: { en: 'Administrator', ru: 'Администратор', zh: '管理员' },
});

const builtInGroups: Partial<Record<string, string>> = messages({
  Students: { en: 'Students', ru: 'Студенты', zh: '学生' },
  Teachers: { en: 'Teachers', ru: 'Преподаватели', zh: '教师' },
  'Department Head': { en: 'Department Head', ru: 'Заведующий кафедрой', zh: '系主任' },
  Administrators: { en: 'Administrators', ru: 'Администраторы', zh: '管理员' },
});

/** The built-in names are reserved, so no other group is ever translated. */
export const groupName = ({ name }: { name: string }): string =>
  (Object.hasOwn(builtInGroups, name) && builtInGroups[name]) || name;

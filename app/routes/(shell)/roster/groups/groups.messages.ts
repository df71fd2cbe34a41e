import { messages } from '$lib/i18n/index.ts';

export const t = messages({
  lead: {
    en: 'A role comes from being in a group. Those who share a class can play each other.',
    ru: 'Роль даёт только членство в группе. Одногруппники могут играть друг с другом.',
    zh: '角色由所在分组决定。同班同学可以互相对局。',
  },
  add: { en: 'Add a group', ru: 'Добавить группу', zh: '添加分组' },
  sectionsLead: {
    en: 'A lesson can be for chosen sections. Those who share one can play each other.',
    ru: 'Занятие можно открыть для отдельных групп. Одногруппники могут играть друг с другом.',
    zh: '一节课可以只面向部分班级。同班同学可以互相对局。',
  },
  addSection: { en: 'Add a section', ru: 'Добавить группу', zh: '添加班级' },
  noSections: { en: 'No sections yet', ru: 'Групп пока нет', zh: '还没有班级' },
  ofCourse: { en: 'A section of a course', ru: 'Группа курса', zh: '某门课程的班级' },
  name: { en: 'Name', ru: 'Название', zh: '名称' },
  role: { en: 'Role', ru: 'Роль', zh: '角色' },
  noRole: { en: 'None', ru: 'Без роли', zh: '无' },
  roleHint: {
    en: 'A class needs none: its people are in Students too.',
    ru: 'Учебной группе роль не нужна: её участники входят и в группу «Студенты».',
    zh: '班级不需要角色：其成员同时属于“学生”组。',
  },
  staffHint: {
    en: 'A staff role. Members lose any card or password that a teacher gave them, and need a new one from you.',
    ru: 'Это роль сотрудника. Карточки и пароли, выданные участникам преподавателем, перестанут действовать: выдайте новые.',
    zh: '这是教职角色。成员由教师发放的登录卡或密码将失效，需要你重新发放。',
  },
  grants: (role: string, builtIn: boolean) => ({
    en: `Role: ${role}${builtIn ? ' · built in' : ''}`,
    ru: `Роль: ${role}${builtIn ? ' · встроенная' : ''}`,
    zh: `角色：${role}${builtIn ? ' · 内置' : ''}`,
  }),
  delete: { en: 'Delete', ru: 'Удалить', zh: '删除' },
  deleteWhich: (name: string) => ({
    en: `Delete ${name}?`,
    ru: `Удалить группу «${name}»?`,
    zh: `删除“${name}”？`,
  }),
  deleteBody: {
    en: 'Its people stay on the roster.',
    ru: 'Люди останутся в списках.',
    zh: '成员仍保留在名册中。',
  },
  deleted: (name: string) => ({
    en: `${name} was deleted`,
    ru: `Группа «${name}» удалена`,
    zh: `已删除“${name}”`,
  }),
});

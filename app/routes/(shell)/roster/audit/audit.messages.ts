import { messages } from '$lib/i18n/index.ts';

export const t = messages({
  lead: {
    en: 'Who changed which person, group or role, and who exported what. Newest first.',
    ru: 'Кто и как менял людей, группы и роли и кто что выгружал. Сначала новые записи.',
    zh: '谁更改了哪些人员、分组或角色，谁导出了什么，最新的在前。',
  },
  leadOne: {
    en: 'Changes made to one person, or by them.',
    ru: 'Изменения, касающиеся одного человека или сделанные им.',
    zh: '与某一个人有关的更改。',
  },
  showAll: { en: 'Show everything', ru: 'Показать всё', zh: '显示全部' },
  empty: { en: 'Nothing has been changed yet', ru: 'Изменений пока нет', zh: '还没有更改' },
  console: { en: 'The server’s console', ru: 'Консоль сервера', zh: '服务器控制台' },
  erased: { en: 'An erased person', ru: 'Стёртая запись', zh: '已抹除的人员' },
  more: (n: number) => ({ en: `and ${n} more`, ru: `и ещё ${n}`, zh: `另有 ${n} 人` }),
  was: (value: string) => ({ en: `was: ${value}`, ru: `было: ${value}`, zh: `原为：${value}` }),
});

export interface Named {
  name: string;
  erased: boolean;
}

export const nameOf = ({ name, erased }: Named): string => (erased ? t.erased : name);

export const actions = messages({
  PEOPLE_CREATED: { en: 'Added to the roster', ru: 'Добавление в списки', zh: '加入名册' },
  PEOPLE_RENAMED: { en: 'Name changed', ru: 'Изменено имя', zh: '更改姓名' },
  USERNAME_CHANGED: { en: 'Username changed', ru: 'Изменён логин', zh: '更改用户名' },
  ID_NUMBER_CHANGED: { en: 'ID number changed', ru: 'Изменён идентификатор', zh: '更改学号' },
  EMAIL_CHANGED: { en: 'E-mail changed', ru: 'Изменена эл. почта', zh: '更改电子邮箱' },
  PEOPLE_DEACTIVATED: { en: 'Deactivated', ru: 'Отключение', zh: '停用' },
  PEOPLE_RESTORED: { en: 'Restored', ru: 'Восстановление', zh: '恢复' },
  PERSON_ERASED: { en: 'Erased', ru: 'Данные стёрты', zh: '抹除' },
  CARDS_ISSUED: { en: 'Sign-in cards issued', ru: 'Выданы карточки для входа', zh: '发放登录卡' },
  PASSWORD_RESET: { en: 'Password reset', ru: 'Сброшен пароль', zh: '重置密码' },
  SIGN_IN_VOIDED: {
    en: 'Sign-in ended by a staff role',
    ru: 'Доступ сброшен из-за роли сотрудника',
    zh: '因获得教职角色而作废登录凭据',
  },
  SIGN_IN_LINKED: {
    en: 'University account linked',
    ru: 'Привязана учётная запись вуза',
    zh: '关联学校账号',
  },
  SIGN_IN_UNLINKED: {
    en: 'University account unlinked',
    ru: 'Отвязана учётная запись вуза',
    zh: '解除关联学校账号',
  },
  ROSTER_EXPORTED: { en: 'Roster exported', ru: 'Выгружен список', zh: '导出名册' },
  COURSE_CREATED: { en: 'Course made', ru: 'Создан курс', zh: '创建课程' },
  COURSE_RENAMED: { en: 'Course renamed', ru: 'Переименован курс', zh: '重命名课程' },
  COURSE_ARCHIVED: { en: 'Course archived', ru: 'Курс убран в архив', zh: '归档课程' },
  COURSE_RESTORED: { en: 'Course restored', ru: 'Курс возвращён из архива', zh: '恢复课程' },
  COURSE_EXPORTED: { en: 'Course exported', ru: 'Выгружен курс', zh: '导出课程数据' },
  COURSE_DELETED: { en: 'Course deleted', ru: 'Удалён курс', zh: '删除课程' },
  LESSON_DELETED: { en: 'Lesson deleted', ru: 'Удалено занятие', zh: '删除课堂' },
  GROUP_MOVED: { en: 'Group moved into a course', ru: 'Группа перенесена в курс', zh: '分组移入课程' },
  OWNER_ADDED: { en: 'Made an owner', ru: 'Назначен владелец курса', zh: '设为课程负责人' },
  ASSISTANT_ADDED: { en: 'Made an assistant', ru: 'Назначен ассистент', zh: '设为助教' },
  STAFF_REMOVED: {
    en: 'Left the course’s staff',
    ru: 'Исключены из преподавателей курса',
    zh: '移出课程教学团队',
  },
  STUDENTS_ENROLLED: { en: 'Enrolled', ru: 'Записаны на курс', zh: '加入课程' },
  STUDENTS_UNENROLLED: { en: 'Taken out of the course', ru: 'Отчислены с курса', zh: '移出课程' },
  COURSE_LINK_MADE: { en: 'Invitation link made', ru: 'Создана ссылка-приглашение', zh: '生成邀请链接' },
  COURSE_LINK_CLOSED: { en: 'Invitation link closed', ru: 'Закрыта ссылка-приглашение', zh: '关闭邀请链接' },
  LESSON_EXPORTED: { en: 'Lesson exported', ru: 'Выгружено занятие', zh: '导出课堂数据' },
  MEMBERS_ADDED: { en: 'Put into', ru: 'Добавление в группу', zh: '加入分组' },
  MEMBERS_REMOVED: { en: 'Taken out of', ru: 'Исключение из группы', zh: '移出分组' },
  GROUP_CREATED: { en: 'Group made', ru: 'Создана группа', zh: '创建分组' },
  GROUP_RENAMED: { en: 'Group renamed', ru: 'Переименована группа', zh: '重命名分组' },
  GROUP_ROLE_SET: { en: 'Group’s role changed', ru: 'Изменена роль группы', zh: '更改分组角色' },
  GROUP_DELETED: { en: 'Group deleted', ru: 'Удалена группа', zh: '删除分组' },
});

import type { Reasons } from '../refusals.ts';

export const reasons: Reasons = {
  COURSE_ARCHIVED: {
    en: 'The course is archived, so nothing in it can change.',
    ru: 'Курс в архиве, и в нём ничего нельзя изменить.',
    zh: '课程已归档，其中的内容无法更改。',
  },
  LAST_OWNER: ({ title }) => ({
    en: `The course “${title}” would have no owner. Hand it over first.`,
    ru: `Курс «${title}» остался бы без владельца. Сначала передайте его другому преподавателю.`,
    zh: `课程“${title}”将没有负责人。请先移交课程。`,
  }),
  NO_SUCH_COURSE: { en: 'There is no such course.', ru: 'Такого курса нет.', zh: '没有这门课程。' },
  NOT_A_TEACHER: {
    en: 'Owners and assistants must be active members of Teachers.',
    ru: 'Владельцами и ассистентами могут быть только действующие преподаватели.',
    zh: '负责人和助教必须是“教师”分组中未停用的成员。',
  },
  GROUP_NOT_MOVABLE: ({ name }) => ({
    en: `${name} is built in or grants a staff role, so it cannot be a section.`,
    ru: `Группа «${name}» встроенная или даёт служебную роль, поэтому её нельзя перенести в курс.`,
    zh: `“${name}”是内置分组或授予教职角色，不能移入课程。`,
  }),
  NOT_AN_OWNER: {
    en: 'Only the course’s owners, or an admin, may do that.',
    ru: 'Это могут сделать только владельцы курса или администратор.',
    zh: '只有课程负责人或管理员才能这样做。',
  },
  NOT_COURSE_STAFF: {
    en: 'Only the course’s teachers may do that.',
    ru: 'Это могут сделать только преподаватели курса.',
    zh: '只有本课程的教师才能这样做。',
  },
  NOT_ENROLLED: {
    en: 'That student is not in this course.',
    ru: 'Этот студент не записан на курс.',
    zh: '该学生不在本课程中。',
  },
  OTHER_COURSE: {
    en: 'That section belongs to another course.',
    ru: 'Эта группа относится к другому курсу.',
    zh: '该班级属于另一门课程。',
  },
  OTHER_HOME: {
    en: 'Another course added this person. Only its owners, or an admin, may do that.',
    ru: 'Этого человека добавили в другом курсе. Это могут сделать только его владельцы или администратор.',
    zh: '此人由另一门课程添加，只有该课程的负责人或管理员才能这样做。',
  },
  PERIOD_REVERSED: {
    en: 'The period ends before it begins.',
    ru: 'Конец периода раньше его начала.',
    zh: '结束时间早于开始时间。',
  },
  SECTION_ROLE: {
    en: 'A section of a course grants no role.',
    ru: 'Группа внутри курса не даёт роли.',
    zh: '课程中的班级不能赋予角色。',
  },
  TOO_MANY_COURSES: ({ max }) => ({
    en: `One person can own ${max} courses at most. Delete or hand over an old one.`,
    ru: `У одного человека может быть не больше ${max} курсов. Удалите или передайте один из старых.`,
    zh: `每人最多负责 ${max} 门课程。请删除或移交旧课程。`,
  }),
};

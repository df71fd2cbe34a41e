import { messages } from '$lib/i18n/index.ts';

export const t = messages({
  course: { en: 'Course', ru: 'Курс', zh: '课程' },
  enrol: { en: 'Enrol', ru: 'Записать на курс', zh: '加入课程' },
  enrolHint: {
    en: 'Nothing else about them changes, and their earlier games stay where they are.',
    ru: 'Больше ничего не изменится, а прежние партии останутся на своих местах.',
    zh: '其他信息不会改变，以前的对局仍留在原处。',
  },
  enrolled: (n: number) => ({ en: `${n} enrolled`, ru: `Записано на курс: ${n}`, zh: `${n} 人已加入课程` }),
  unenrol: { en: 'Take out of the course', ru: 'Убрать из курса', zh: '移出课程' },
  unenrolWho: (who: string) => ({
    en: `Take ${who} out of the course?`,
    ru: `Убрать из курса: ${who}?`,
    zh: `将${who}移出课程？`,
  }),
  unenrolBody: {
    en: 'They leave its sections too. Their account and their games stay.',
    ru: 'Из групп курса — тоже. Учётная запись и партии останутся.',
    zh: '同时会移出其班级。账户和对局仍会保留。',
  },
  unenrolled: (n: number) => ({
    en: `${n} taken out of the course`,
    ru: `Убрано из курса: ${n}`,
    zh: `${n} 人已移出课程`,
  }),
  visitor: { en: 'managed elsewhere', ru: 'данные ведут в другом месте', zh: '由别处管理' },
  noStudents: {
    en: 'No students in this course yet',
    ru: 'В курсе пока нет студентов',
    zh: '此课程还没有学生',
  },
  noStudentsHint: {
    en: 'Import your class list, add people one by one, or send the invitation link from the course’s settings.',
    ru: 'Загрузите список, добавьте людей по одному или отправьте ссылку-приглашение из настроек курса.',
    zh: '可以导入名单、逐个添加，或发送课程设置中的邀请链接。',
  },
});

import { messages } from '../i18n/index.ts';

export const t = messages({
  openNow: { en: 'Open now', ru: 'Идёт сейчас', zh: '正在上课' },
  opened: (title: string) => ({
    en: `A lesson is open: ${title}`,
    ru: `Открыто занятие: ${title}`,
    zh: `课堂已开始：${title}`,
  }),
  join: { en: 'Join', ru: 'Войти', zh: '加入' },
  goBack: { en: 'Go back in', ru: 'Вернуться', zh: '回到课堂' },
  yourCourses: { en: 'Your courses', ru: 'Ваши курсы', zh: '你的课程' },
  noCode: {
    en: 'When your teacher opens a lesson, it appears on this page. You need no code.',
    ru: 'Когда преподаватель откроет занятие, оно появится на этой странице. Код не нужен.',
    zh: '教师开课后，课堂会出现在此页面，无需加入码。',
  },
});

import { formatDate, messages } from '$lib/i18n/index.ts';

export const t = messages({
  title: { en: 'Lessons', ru: 'Занятия', zh: '课堂' },
  lead: {
    en: 'The whole class plays at once, from their phones.',
    ru: 'Вся группа играет одновременно, со своих телефонов.',
    zh: '全班用手机同时参与。',
  },
  newLesson: { en: 'A new lesson', ru: 'Новое занятие', zh: '新的一节课' },
  name: { en: 'Title', ru: 'Название', zh: '标题' },
  defaultTitle: (date: string) => ({ en: `Lesson on ${date}`, ru: `Занятие ${date}`, zh: `${date}的课` }),
  who: { en: 'For which groups', ru: 'Для каких групп', zh: '面向哪些班级' },
  whoHint: {
    en: 'With none ticked, any student who has the code may join.',
    ru: 'Если ничего не отметить, войдёт любой студент, который знает код.',
    zh: '不勾选时，任何知道代码的学生都可以加入。',
  },
  guests: { en: 'Let guests in', ru: 'Пускать гостей', zh: '允许访客' },
  guestsHint: {
    en: 'A guest types a name and needs no account.',
    ru: 'Гость вводит имя, учётная запись не нужна.',
    zh: '访客只需输入名字，无需账号。',
  },
  open: { en: 'Open the lesson', ru: 'Открыть занятие', zh: '开始这节课' },
  rehearse: {
    en: 'Rehearse with simulated students',
    ru: 'Репетиция с виртуальными студентами',
    zh: '用模拟学生演练',
  },
  ofCourse: { en: 'The course’s lessons', ru: 'Занятия курса', zh: '本课程的课' },
  whoInCourse: { en: 'For which sections', ru: 'Для каких групп', zh: '面向哪些班级' },
  whoInCourseHint: {
    en: 'With none ticked, it is for the whole course. Its students see it on their first page, without the code.',
    ru: 'Если ничего не отметить, занятие будет для всего курса. Студенты увидят его на своей первой странице, код не нужен.',
    zh: '不勾选时面向整门课程。学生在首页即可看到，无需加入码。',
  },
  yours: { en: 'Your lessons', ru: 'Ваши занятия', zh: '你的课' },
  none: { en: 'No lessons yet', ru: 'Занятий пока нет', zh: '还没有课' },
  isOpen: { en: 'Open', ru: 'Открыто', zh: '进行中' },
});

export const datedTitle = (): string =>
  t.defaultTitle(formatDate(Date.now(), { day: 'numeric', month: 'long' }));

import { messages } from '$lib/i18n/index.ts';

export const t = messages({
  title: { en: 'Courses', ru: 'Курсы', zh: '课程' },
  lead: {
    en: 'Each has its own students, lessons and records, which other teachers do not see.',
    ru: 'У каждого свои студенты, занятия и результаты, которых не видят другие преподаватели.',
    zh: '每门课程有自己的学生、课堂和战绩，其他教师看不到。',
  },
  show: { en: 'Show', ru: 'Показать', zh: '显示' },
  current: { en: 'Current', ru: 'Текущие', zh: '进行中' },
  archived: { en: 'Archived', ru: 'В архиве', zh: '已归档' },
  yours: { en: 'Your courses', ru: 'Ваши курсы', zh: '你的课程' },
  others: { en: 'Other teachers’ courses', ru: 'Курсы других преподавателей', zh: '其他教师的课程' },
  none: { en: 'No courses here', ru: 'Здесь курсов нет', zh: '这里没有课程' },
  noneHint: {
    en: 'Your first is made for you when you add students or open a lesson.',
    ru: 'Первый появится сам, когда вы добавите студентов или откроете занятие.',
    zh: '添加学生或开课时，会自动为你建立第一门课程。',
  },
  open: { en: 'Open', ru: 'Открыть', zh: '打开' },
  openWhich: (title: string) => ({ en: `Open ${title}`, ru: `Открыть: ${title}`, zh: `打开${title}` }),
  newCourse: { en: 'New course', ru: 'Новый курс', zh: '新建课程' },
  name: { en: 'Title', ru: 'Название', zh: '名称' },
  nameHint: {
    en: 'Students see it. Add the term if you will teach it again.',
    ru: 'Его видят студенты. Укажите семестр, если курс будет повторяться.',
    zh: '学生可以看到。如果以后还会开设，请加上学期。',
  },
  create: { en: 'Create the course', ru: 'Создать курс', zh: '创建课程' },
});

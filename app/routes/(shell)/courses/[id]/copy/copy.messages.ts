import { messages } from '$lib/i18n/index.ts';

export const t = messages({
  title: { en: 'Next term', ru: 'Следующий семестр', zh: '下学期' },
  lead: {
    en: 'A copy has the same sections and plans, the homework as drafts without dates, and you as its owner. Students, other staff, lessons and results stay here.',
    ru: 'В копии будут те же группы и планы, задания станут черновиками без сроков, а владельцем станете вы. Студенты, другие преподаватели, занятия и результаты останутся здесь.',
    zh: '副本保留相同的分组和教案，作业成为未设时间的草稿，由你担任负责人。学生、其他教师、课堂和成绩仍留在本课程。',
  },
  copy: { en: 'Copy for next term', ru: 'Копия на новый семестр', zh: '复制到下学期' },
  suggestion: (title: string) => ({
    en: `${title}, next term`,
    ru: `${title}, новый семестр`,
    zh: `${title}（下学期）`,
  }),
  make: { en: 'Make the copy', ru: 'Создать копию', zh: '创建副本' },
  made: (title: string) => ({
    en: `You are now in “${title}”`,
    ru: `Теперь вы в курсе «${title}»`,
    zh: `已进入“${title}”`,
  }),
});

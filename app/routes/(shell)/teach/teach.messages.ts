import { messages } from '$lib/i18n/index.ts';

export const t = messages({
  title: { en: 'Teacher’s desk', ru: 'Стол преподавателя', zh: '教师工作台' },
  noStudents: {
    en: 'You have no students yet. Import your class list, or open a lesson that guests join with a code.',
    ru: 'Студентов пока нет. Загрузите список группы или откройте занятие, на которое гости входят по коду.',
    zh: '还没有学生。请导入班级名单，或开一节课，让访客凭加入码进入。',
  },
  importClass: { en: 'Import a class', ru: 'Загрузить список', zh: '导入班级' },
  openLesson: { en: 'Open a lesson', ru: 'Открыть занятие', zh: '开一节课' },
  lessons: { en: 'Lessons', ru: 'Занятия', zh: '课堂' },
  newLesson: { en: 'New lesson', ru: 'Новое занятие', zh: '新的一节课' },
  recordsHint: { en: 'with dates and export', ru: 'по датам, с выгрузкой', zh: '按日期查看、导出' },
  start: { en: 'Start a game', ru: 'Новая партия', zh: '发起对局' },
  game: { en: 'Game', ru: 'Игра', zh: '游戏' },
  waiting: { en: 'Waiting for you', ru: 'Ждут вас', zh: '等你处理' },
  noneWaiting: { en: 'Nobody is waiting for you.', ru: 'Вас никто не ждёт.', zh: '目前没有人在等你。' },
  readAll: { en: 'Mark results as read', ru: 'Отметить результаты прочитанными', zh: '将结果全部标为已读' },
  running: { en: 'Running', ru: 'Идут', zh: '进行中' },
  noneRunning: {
    en: 'No other games are running.',
    ru: 'Других партий сейчас нет.',
    zh: '没有其他进行中的对局。',
  },
});

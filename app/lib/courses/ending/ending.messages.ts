import { messages, pluralEn, pluralRu } from '../../i18n/index.ts';

export const t = messages({
  endOfTerm: { en: 'End of term', ru: 'Конец семестра', zh: '学期结束' },
  download: { en: 'Download everything', ru: 'Скачать всё', zh: '下载全部数据' },
  downloadHint: {
    en: 'One ZIP file with the roster, records, marks, plans, tournaments, and each lesson’s students and decisions.',
    ru: 'Один ZIP-файл: список студентов, их результаты и оценки, планы, турниры и обе выгрузки каждого занятия.',
    zh: '一个 ZIP 文件，包含名单、战绩、成绩、教案、锦标赛，以及每次课堂的学生和决策数据。',
  },
  archive: { en: 'Archive', ru: 'В архив', zh: '归档' },
  archiveHint: {
    en: 'An archived course is read-only and out of the way. You can restore it.',
    ru: 'Курс в архиве доступен только для чтения и не мешает в списках. Его можно вернуть.',
    zh: '归档后课程只读，且不再出现在列表中。可以随时恢复。',
  },
  archiveWhich: (title: string) => ({
    en: `Archive ${title}?`,
    ru: `Отправить курс «${title}» в архив?`,
    zh: `归档“${title}”？`,
  }),
  archiveBody: {
    en: 'Its open lessons close, and games being played are called off. Nothing is deleted.',
    ru: 'Открытые занятия закроются, а идущие партии будут отменены. Ничего не удаляется.',
    zh: '进行中的课堂将关闭，进行中的对局将取消。不会删除任何数据。',
  },
  archived: { en: 'The course was archived', ru: 'Курс отправлен в архив', zh: '课程已归档' },
  restore: { en: 'Restore', ru: 'Вернуть из архива', zh: '恢复' },
  restored: { en: 'The course was restored', ru: 'Курс возвращён из архива', zh: '课程已恢复' },
  deleteCourse: { en: 'Delete the course', ru: 'Удалить курс', zh: '删除课程' },
  deleteHint: {
    en: 'Deleting cannot be undone. You will first see what goes.',
    ru: 'Удаление необратимо. Сначала вы увидите, что пропадёт.',
    zh: '删除无法撤销。删除前会先列出将被删除的内容。',
  },
  deleteLesson: { en: 'Delete the lesson', ru: 'Удалить занятие', zh: '删除课堂' },
  deleteWhich: (title: string) => ({
    en: `Delete ${title}?`,
    ru: `Удалить «${title}»?`,
    zh: `删除“${title}”？`,
  }),
  goes: { en: 'This goes for good:', ru: 'Будет удалено безвозвратно:', zh: '以下内容将被永久删除：' },
  nothingPlayed: {
    en: 'Nothing has been played in it.',
    ru: 'Здесь ещё не сыграно ни одной партии.',
    zh: '其中还没有任何对局。',
  },
  lessons: (count: number) => ({
    en: pluralEn(count, 'lesson', 'lessons'),
    ru: pluralRu(count, 'занятие', 'занятия', 'занятий'),
    zh: `${count} 次课堂`,
  }),
  assignments: (count: number) => ({
    en: `${pluralEn(count, 'piece', 'pieces')} of homework, with the marks`,
    ru: `${pluralRu(count, 'домашнее задание', 'домашних задания', 'домашних заданий')} с оценками`,
    zh: `${count} 份作业及其分数`,
  }),
  games: (count: number) => ({
    en: `${pluralEn(count, 'game', 'games')}, also from students’ records`,
    ru: `${pluralRu(count, 'партия', 'партии', 'партий')}, в том числе из результатов студентов`,
    zh: `${count} 场对局（也会从学生战绩中移除）`,
  }),
  guests: (count: number) => ({
    en: pluralEn(count, 'guest', 'guests'),
    ru: pluralRu(count, 'гость', 'гостя', 'гостей'),
    zh: `${count} 名访客`,
  }),
  students: (count: number) => ({
    en: `${pluralEn(count, 'student’s account', 'students’ accounts')}, except for anyone who is also in another course or group`,
    ru: `${pluralRu(count, 'учётная запись', 'учётные записи', 'учётных записей')} студентов, кроме тех, кто состоит в другом курсе или группе`,
    zh: `${count} 个学生账户（同时属于其他课程或分组的学生除外）`,
  }),
  running: (count: number) => ({
    en: `${pluralEn(count, 'game is', 'games are')} being played right now.`,
    ru: `Прямо сейчас: ${pluralRu(count, 'незавершённая партия', 'незавершённые партии', 'незавершённых партий')}.`,
    zh: `目前有 ${count} 场对局正在进行。`,
  }),
  understood: {
    en: 'I understand that this cannot be undone',
    ru: 'Я понимаю, что это необратимо',
    zh: '我了解此操作无法撤销',
  },
  deleteForGood: { en: 'Delete for good', ru: 'Удалить навсегда', zh: '永久删除' },
  deleted: (title: string) => ({
    en: `${title} was deleted`,
    ru: `Удалено: «${title}»`,
    zh: `“${title}”已删除`,
  }),
});

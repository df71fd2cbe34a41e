import type { Reasons } from '$lib/i18n/index.ts';

export const reasons = {
  NO_SUCH_ASSIGNMENT: {
    en: 'There is no such homework. It may have been deleted.',
    ru: 'Такого домашнего задания нет. Возможно, его удалили.',
    zh: '没有这份作业，它可能已被删除。',
  },
  HOMEWORK_GAME: {
    en: 'A game of homework is yours to play to its end, or to leave.',
    ru: 'Игру из домашнего задания можно только доиграть самому или выйти из неё.',
    zh: '作业中的对局只能由你自己打完或退出。',
  },
  HOMEWORK_CLOSED: {
    en: 'The homework is past its due time. Your teacher can give you more time.',
    ru: 'Срок сдачи прошёл. Преподаватель может его продлить.',
    zh: '作业已过截止时间。老师可以为你延期。',
  },
  HOMEWORK_NOT_OPEN: {
    en: 'The homework has not opened yet.',
    ru: 'Задание ещё не открыто.',
    zh: '作业尚未开放。',
  },
  HOMEWORK_DONE: {
    en: 'You have played every game of this homework.',
    ru: 'Вы сыграли все игры этого задания.',
    zh: '这份作业的对局你已全部打完。',
  },
  HOMEWORK_NOT_YOURS: {
    en: 'Homework is played by the students to whom it is set.',
    ru: 'Задание выполняют только студенты, которым оно задано.',
    zh: '只有被布置了这份作业的学生才能做。',
  },
  HOMEWORK_IS_TOURNAMENT: {
    en: 'This homework has no games: enter its tournament.',
    ru: 'В этом задании нет игр: подайте стратегию на турнир.',
    zh: '这份作业没有对局，请提交策略参加锦标赛。',
  },
  HOMEWORK_GAMES: ({ max }) => ({
    en: `The number of games is from 1 to ${max}.`,
    ru: `Число игр — от 1 до ${max}.`,
    zh: `局数须在 1 到 ${max} 之间。`,
  }),
  HOMEWORK_BEGUN: {
    en: 'Students have begun, so the game and its rules can no longer change.',
    ru: 'Студенты уже начали, поэтому игру и её правила менять нельзя.',
    zh: '已有学生开始做，游戏及其规则不能再更改。',
  },
  HOMEWORK_KIND: {
    en: 'Games cannot become a tournament, nor a tournament games. Set new homework.',
    ru: 'Игры нельзя заменить турниром, а турнир играми. Создайте новое задание.',
    zh: '对局作业与锦标赛不能互相转换，请另行布置。',
  },
  HOMEWORK_DRAFT: {
    en: 'The homework is a draft. Give it a due time first.',
    ru: 'Это черновик. Сначала укажите срок сдачи.',
    zh: '这份作业还是草稿，请先设定截止时间。',
  },
  TOO_MUCH_HOMEWORK: ({ max }) => ({
    en: `A course has ${max} pieces of homework at most.`,
    ru: `В курсе может быть не больше ${max} заданий.`,
    zh: `一门课程最多有 ${max} 份作业。`,
  }),
  DUE_PASSED: {
    en: 'That due time has passed. Choose a later one.',
    ru: 'Этот срок уже прошёл. Выберите более поздний.',
    zh: '该截止时间已过，请选择更晚的时间。',
  },
  DUE_TOO_FAR: ({ years }) => ({
    en: `That is more than ${years} years away. Check the year.`,
    ru: `До этого срока больше ${years} лет. Проверьте год.`,
    zh: `该时间在 ${years} 年之后，请检查年份。`,
  }),
  OPENS_AFTER_DUE: {
    en: 'The homework must open before it is due.',
    ru: 'Задание должно открыться раньше срока сдачи.',
    zh: '作业的开放时间必须早于截止时间。',
  },
  EXTENSION_TOO_EARLY: {
    en: 'An extension must end after the class’s due time.',
    ru: 'Продлённый срок должен быть позже общего.',
    zh: '延期后的时间必须晚于全班的截止时间。',
  },
  HOMEWORK_TOO_MANY_ENTRANTS: ({ count, max }) => ({
    en: `It would be set to ${count} students, and this tournament takes ${max} entries. Set one for each section.`,
    ru: `Студентов больше, чем мест в этом турнире: ${count} и ${max}. Выдайте каждой группе свой турнир.`,
    zh: `将有 ${count} 名学生收到，而这项锦标赛最多接受 ${max} 个策略。请按班级分别布置。`,
  }),
  MARK_RANGE: ({ max }) => ({
    en: `A mark is from 0 to ${max}.`,
    ru: `Оценка — от 0 до ${max}.`,
    zh: `分数须在 0 到 ${max} 之间。`,
  }),
  NOT_SET_TO_STUDENT: {
    en: 'This homework is not set to that student.',
    ru: 'Этому студенту задание не задано.',
    zh: '这份作业没有布置给该学生。',
  },
} satisfies Reasons;

import { messages } from '../../i18n/index.ts';

export const t = messages({
  newTournament: { en: 'New tournament', ru: 'Новый турнир', zh: '新的锦标赛' },
  title: { en: 'Title', ru: 'Название', zh: '标题' },
  game: { en: 'Game', ru: 'Игра', zh: '游戏' },
  open: { en: 'Open the tournament', ru: 'Открыть турнир', zh: '开启锦标赛' },
  forCourse: {
    en: 'The course’s students find it on their home page, and later their results. For a due time and a mark, set it as homework instead.',
    ru: 'Студенты курса увидят на своей главной странице турнир, а потом и результаты. Если нужны срок и оценка, задайте его как домашнее задание.',
    zh: '本课程的学生可以在首页看到它，之后也在那里查看结果。如果需要截止时间和成绩，请把它布置为作业。',
  },
  secret: (most: number) => ({
    en: `Nobody sees an entry until you close the tournament, not even you. It takes up to ${most}.`,
    ru: `До закрытия приёма стратегий не видит никто, даже вы. Мест в турнире: ${most}.`,
    zh: `截止之前，包括你在内没有人能看到提交的策略。最多接受 ${most} 个。`,
  }),
  close: { en: 'Close and score', ru: 'Закрыть и подсчитать', zh: '截止并计分' },
  closeTitle: { en: 'Close the tournament?', ru: 'Закрыть приём стратегий?', zh: '截止这场锦标赛？' },
  closeBody: (entries: string) => ({
    en: `It has ${entries}. No more will be taken, but you can run it again afterwards.`,
    ru: `Сейчас в турнире: ${entries}. Новые приниматься не будут, но потом можно провести ещё один тур.`,
    zh: `目前有 ${entries}。截止后不再接受提交，但之后可以再办一次。`,
  }),
  closeEarly: {
    en: 'Whoever has not entered can then no longer do this homework.',
    ru: 'Кто не отправил стратегию, уже не сможет выполнить это задание.',
    zh: '尚未提交的学生将无法再完成这份作业。',
  },
  again: { en: 'Run it again', ru: 'Провести ещё тур', zh: '再办一次' },
  againHint: {
    en: 'In another run, each entry stands until its owner revises it. These results are kept.',
    ru: 'В новом туре каждая стратегия участвует, пока автор её не исправит. Эти результаты сохранятся.',
    zh: '再办一次时，每个策略在作者修改之前继续有效。本次结果会保留。',
  },
  titledAgain: (title: string) => ({
    en: `${title}, again`,
    ru: `${title}, ещё тур`,
    zh: `${title}（再赛一次）`,
  }),
  carryOver: {
    en: 'Run the last tournament again',
    ru: 'Ещё один тур прошлого турнира',
    zh: '再办一次上一场锦标赛',
  },
  carryOverHint: {
    en: 'If the lesson’s last tournament had this game and these rules, its entries stand until they are revised.',
    ru: 'Если прошлый турнир занятия шёл по этой игре и этим правилам, его стратегии участвуют, пока их не исправят.',
    zh: '如果这节课上一场锦标赛的游戏和规则相同，其中的策略在修改之前继续有效。',
  },
  noMoreEntries: {
    en: 'No more entries will be taken.',
    ru: 'Стратегии больше приниматься не будут.',
    zh: '之后将不再接受提交。',
  },
  projector: { en: 'Projector', ru: 'Проектор', zh: '投影' },
  export: { en: 'Export', ru: 'Экспорт', zh: '导出' },
  allResults: { en: 'All results', ru: 'Все результаты', zh: '全部结果' },
  onProjector: {
    en: 'The projector reveals the results, one key press at a time.',
    ru: 'Проектор открывает результаты по шагу на каждое нажатие клавиши.',
    zh: '投影会逐步揭晓结果，每按一次键揭晓一步。',
  },
  toLesson: { en: 'To the lesson', ru: 'К занятию', zh: '返回这节课' },
  delete: { en: 'Delete', ru: 'Удалить', zh: '删除' },
  deleteTitle: { en: 'Delete the tournament?', ru: 'Удалить турнир?', zh: '删除这场锦标赛？' },
  deleteBody: {
    en: 'This run’s entries and results go for good. Other runs stay.',
    ru: 'Стратегии и результаты этого тура исчезнут навсегда. Другие туры останутся.',
    zh: '本次的策略和结果将被永久删除，其他各次保留。',
  },
});

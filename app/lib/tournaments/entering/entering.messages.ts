import { messages } from '../../i18n/index.ts';

export const t = messages({
  invitation: {
    en: 'Your strategy will meet every other, in both seats. Nobody sees it until the tournament closes, and you can replace it until then.',
    ru: 'Ваша стратегия сыграет с каждой другой, и первой, и второй. До закрытия приёма её никто не видит, и её можно заменить.',
    zh: '你的策略将与其他每个策略交手，先手后手各占一半。截止前没有人能看到它，你也可以随时替换。',
  },
  enter: { en: 'Enter this strategy', ru: 'Отправить на турнир', zh: '提交这个策略' },
  replace: { en: 'Replace my entry', ru: 'Заменить мою стратегию', zh: '替换我的策略' },
  entered: {
    en: 'This strategy is entered.',
    ru: 'Эта стратегия участвует в турнире.',
    zh: '这个策略已提交。',
  },
  carriedOver: {
    en: 'Your strategy from the last run stands until you replace it.',
    ru: 'Ваша стратегия из прошлого тура участвует, пока вы её не замените.',
    zh: '在你替换之前，将沿用你上一次的策略。',
  },
  changed: {
    en: 'These changes are not entered yet. Your earlier strategy stands.',
    ru: 'Эти изменения ещё не отправлены. Участвует прежняя стратегия.',
    zh: '这些修改还没有提交，目前参赛的仍是之前的策略。',
  },
  notTaking: {
    en: 'You cannot enter this tournament now.',
    ru: 'Сейчас в этот турнир нельзя отправить стратегию.',
    zh: '你现在无法参加这场锦标赛。',
  },
  lastRun: { en: 'How it did in the last run', ru: 'Как она сыграла в прошлом туре', zh: '它上一次的表现' },
  resultsAreIn: { en: 'The results are in', ru: 'Результаты готовы', zh: '结果出来了' },
  watchScreen: {
    en: 'Watch the screen, or look at yours now.',
    ru: 'Смотрите на экран или откройте свой результат сейчас.',
    zh: '请看大屏幕，也可以现在查看自己的结果。',
  },
  showMine: { en: 'Show my result', ru: 'Показать мой результат', zh: '查看我的结果' },
  noEntry: {
    en: 'You had no entry in this tournament.',
    ru: 'Вашей стратегии в этом турнире не было.',
    zh: '你没有参加这场锦标赛。',
  },
  yourPlace: (place: number, of: number) => ({
    en: `Place ${place} of ${of}`,
    ru: `Место ${place} из ${of}`,
    zh: `第 ${place} 名，共 ${of} 名`,
  }),
  yourScore: (score: string) => ({
    en: `Against the other entries, yours wins ${score} of games.`,
    ru: `Против остальных стратегий ваша выигрывает ${score} партий.`,
    zh: `对阵其他策略时，你的胜率是 ${score}。`,
  }),
  before: (place: number, score: string) => ({
    en: `Last run: place ${place}, with ${score}.`,
    ru: `В прошлом туре: место ${place}, ${score}.`,
    zh: `上一次：第 ${place} 名，胜率 ${score}。`,
  }),
  againstBestPlay: {
    en: 'Your chance against best play',
    ru: 'Ваш шанс против лучшей игры',
    zh: '你对最佳策略的胜率',
  },
  ceiling: {
    en: 'Nothing gets more than half.',
    ru: 'Больше половины не получает никто.',
    zh: '任何策略都不会超过一半。',
  },
  lastTime: (share: string) => ({
    en: `Last run: ${share}.`,
    ru: `В прошлом туре: ${share}.`,
    zh: `上一次：${share}。`,
  }),
  bestReply: {
    en: 'The best reply to you wins',
    ru: 'Лучший ответ вам выигрывает',
    zh: '针对你的最佳应对的胜率',
  },
  bestReplyHint: {
    en: 'An opponent who has read your strategy.',
    ru: 'Это соперник, который прочитал вашу стратегию.',
    zh: '即读过你的策略的对手。',
  },
  yourStrategy: { en: 'Your strategy', ru: 'Ваша стратегия', zh: '你的策略' },
  costliest: (line: number, points: string) => ({
    en: `Your costliest line is line ${line}. Against best play, it gives away ${points} percentage points.`,
    ru: `Дороже всего обходится строка ${line}: против лучшей игры она отдаёт ${points} п. п.`,
    zh: `代价最大的是第 ${line} 条：对阵最佳策略时，它让你损失 ${points} 个百分点。`,
  }),
  costliestDefault: (points: string) => ({
    en: `Your costliest line is the last, “otherwise”. Against best play, it gives away ${points} percentage points.`,
    ru: `Дороже всего обходится последняя строка, «иначе»: против лучшей игры она отдаёт ${points} п. п.`,
    zh: `代价最大的是最后一条“否则”：对阵最佳策略时，它让你损失 ${points} 个百分点。`,
  }),
  costsNothing: {
    en: 'None of your lines gives anything away against best play.',
    ru: 'Против лучшей игры ни одна ваша строка ничего не отдаёт.',
    zh: '对阵最佳策略时，你的每一条都没有损失。',
  },
});

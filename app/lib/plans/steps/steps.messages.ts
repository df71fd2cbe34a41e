import { messages, pluralEn, pluralRu } from '../../i18n/index.ts';

export const t = messages({
  note: { en: 'Note for the room', ru: 'Текст для класса', zh: '投影提示' },
  heading: { en: 'Heading', ru: 'Заголовок', zh: '标题' },
  text: { en: 'Text', ru: 'Текст', zh: '正文' },
  textHint: {
    en: 'Shown on the projector. Begin lines with “- ” for a list.',
    ru: 'Виден на проекторе. Для списка начинайте строки с «- ».',
    zh: '显示在投影上。以“- ”开头的行会显示为列表。',
  },

  question: { en: 'Question', ru: 'Вопрос', zh: '提问' },
  prediction: { en: 'Prediction', ru: 'Прогноз', zh: '预测' },
  aboutNextRound: {
    en: 'About the next round. The answers come up in its debrief.',
    ru: 'О следующем раунде. Ответы появятся в его разборе.',
    zh: '针对下一轮，答案在该轮复盘时公布。',
  },
  reveal: { en: 'Show the answers', ru: 'Открыть ответы', zh: '公布结果' },

  round: { en: 'Round', ru: 'Раунд', zh: '一轮游戏' },
  startRound: { en: 'Start the round', ru: 'Начать раунд', zh: '开始本轮' },
  games: (count: number) => ({
    en: pluralEn(count, 'game', 'games'),
    ru: pluralRu(count, 'партия', 'партии', 'партий'),
    zh: `每人 ${count} 局`,
  }),
  tablesOf: (size: number) => ({
    en: `tables of ${size}`,
    ru: `по ${size} за столом`,
    zh: `每桌 ${size} 人`,
  }),
  perMove: (time: string) => ({ en: `${time} a move`, ru: `${time} на ход`, zh: `每步 ${time}` }),
  inAll: (time: string) => ({ en: `${time} in all`, ru: `${time} на раунд`, zh: `共 ${time}` }),
  withCoach: { en: 'with the coach', ru: 'с тренером', zh: '有教练' },
  withDealers: { en: 'with dealers', ru: 'с раздающими', zh: '人工发牌' },
  bySize: { en: 'A bot, if the class is large', ru: 'Бот, если класс большой', zh: '人多时由机器人代打' },
  rulesOnPhones: {
    en: 'The rules are on your phone.',
    ru: 'Правила — у вас на телефоне.',
    zh: '规则见手机。',
  },

  predictions: { en: 'Predictions', ru: 'Прогнозы', zh: '预测' },
  allTopics: { en: 'All the charts', ru: 'Все графики', zh: '全部图表' },
  topics: { en: 'Charts to show', ru: 'Какие графики показать', zh: '要展示的图表' },
  topicsHint: {
    en: 'Of the round before this step. With none ticked, all are shown.',
    ru: 'По раунду перед этим шагом. Если ничего не отмечено, будут показаны все.',
    zh: '针对本步骤之前的那一轮。都不勾选则展示全部。',
  },
  NOTHING: { en: 'By itself', ru: 'Без сравнения', zh: '不对比' },
  EARLIER_ROUNDS: {
    en: 'Beside the course’s earlier rounds with these rules',
    ru: 'Рядом с прежними раундами курса по тем же правилам',
    zh: '与本课程此前规则相同的各轮对比',
  },
  PREVIOUS_ROUND: {
    en: 'Beside the round before it',
    ru: 'Рядом с предыдущим раундом',
    zh: '与再上一轮对比',
  },
  noRound: { en: 'No round has been played yet', ru: 'Раундов ещё не было', zh: '还没有进行过任何一轮' },
});

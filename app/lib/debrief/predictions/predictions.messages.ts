import { messages, pluralEn, pluralRu } from '../../i18n/index.ts';

export const t = messages({
  prediction: { en: 'Prediction', ru: 'Прогноз', zh: '预测' },
  said: { en: 'What we said', ru: 'Что мы сказали', zh: '我们怎么说' },
  did: { en: 'What we did', ru: 'Как мы сыграли', zh: '我们怎么做' },
  best: { en: 'What best play does', ru: 'Лучшая игра', zh: '最佳策略怎么做' },
  weDid: { en: 'We did', ru: 'Сыграли', zh: '实际' },
  notYet: { en: 'Show it', ru: 'Показать', zh: '点击揭晓' },
  medianOf: (count: number) => ({
    en: `The median of ${pluralEn(count, 'answer', 'answers')}`,
    ru: `Медиана ${pluralRu(count, 'ответа', 'ответов', 'ответов')}`,
    zh: `${count} 份回答的中位数`,
  }),
  explains: (share: string, count: number) => ({
    en: `Fits ${share} of our ${pluralEn(count, 'decision', 'decisions')}`,
    ru: `Верно для ${share} из ${pluralRu(count, 'решения', 'решений', 'решений')}`,
    zh: `符合 ${count} 次决策中的 ${share}`,
  }),
  explainsBest: (share: string) => ({
    en: `No one number says it all: this fits ${share} of its decisions`,
    ru: `Одного числа мало: это верно для ${share} её решений`,
    zh: `一个数字无法概括：它符合 ${share} 的决策`,
  }),
  seatsInOrder: { en: 'By seat, in playing order', ru: 'По местам, в порядке хода', zh: '按座位的行动顺序' },
  firstSeat: { en: 'In the first seat', ru: 'На первом месте', zh: '先手' },
  inGames: (count: number) => ({
    en: `In ${pluralEn(count, 'game', 'games')}`,
    ru: `В ${pluralRu(count, 'партии', 'партиях', 'партиях')}`,
    zh: `共 ${count} 局`,
  }),
  ofReal: (count: number) => ({
    en: `Of ${pluralEn(count, 'real decision', 'real decisions')}`,
    ru: `Из ${pluralRu(count, 'значимого решения', 'значимых решений', 'значимых решений')}`,
    zh: `共 ${count} 次实质决策`,
  }),
  chanceAllows: (low: string, high: string) => ({
    en: `Chance allows ${low} to ${high}`,
    ru: `Случай допускает от ${low} до ${high}`,
    zh: `随机波动范围 ${low} 至 ${high}`,
  }),
  nothing: { en: 'Nothing to go by', ru: 'Судить не по чему', zh: '没有可依据的数据' },
});

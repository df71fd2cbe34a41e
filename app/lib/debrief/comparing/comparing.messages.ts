import { messages, pluralEn, pluralRu } from '../../i18n/index.ts';

export const t = messages({
  allEarlier: (count: number) => ({
    en: `Beside all earlier (${count})`,
    ru: `Рядом: все прежние (${count})`,
    zh: `对比此前全部（${count} 轮）`,
  }),
  difference: { en: 'Difference', ru: 'Отличия', zh: '差异' },
  choicesTitle: { en: 'Did we choose differently?', ru: 'Выбирали ли мы иначе?', zh: '我们的选择不一样吗？' },
  resultsTitle: { en: 'Did we do better?', ru: 'Сыграли ли мы лучше?', zh: '我们表现得更好吗？' },
  earlier: (rounds: number, students: number) => ({
    en: `${pluralEn(rounds, 'earlier round', 'earlier rounds')} with these rules, ${pluralEn(students, 'student', 'students')}`,
    ru: `${pluralRu(rounds, 'прежний раунд', 'прежних раунда', 'прежних раундов')} с этими правилами, ${pluralRu(students, 'студент', 'студента', 'студентов')}`,
    zh: `此前规则相同的 ${rounds} 轮，共 ${students} 名学生`,
  }),
  besides: (own: string, other: string) => ({
    en: `${own}. Beside: ${other}`,
    ru: `${own}. Рядом: ${other}`,
    zh: `${own}。对比：${other}`,
  }),
  thisRound: { en: 'This round', ru: 'Этот раунд', zh: '本轮' },
  otherRound: { en: 'The other round', ru: 'Другой раунд', zh: '另一轮' },
  earlierRounds: { en: 'Earlier rounds', ru: 'Прежние раунды', zh: '此前各轮' },
  firstSeat: { en: 'First seat wins', ru: 'Победы первого', zh: '先手胜率' },
  alike: {
    en: 'No difference is larger than chance allows.',
    ru: 'Все отличия — в пределах случайного разброса.',
    zh: '所有差异都在随机波动范围内。',
  },
  outOf: (share: string, trials: string) => ({
    en: `${share} of ${trials}`,
    ru: `${share} из ${trials}`,
    zh: `${share}（共 ${trials} 次）`,
  }),
});

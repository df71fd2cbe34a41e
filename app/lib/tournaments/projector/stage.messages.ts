import { formatNumber, messages, pluralEn, pluralRu } from '../../i18n/index.ts';

export const t = messages({
  onPhones: {
    en: 'Write your strategy on your phone, and enter it.',
    ru: 'Напишите стратегию на телефоне и отправьте её на турнир.',
    zh: '在手机上写好策略并提交。',
  },
  stillToEnter: (count: number) => ({
    en: `Still to enter: ${count}`,
    ru: `Ещё не отправили: ${count}`,
    zh: `尚未提交：${count} 人`,
  }),
  reviseOnPhones: {
    en: 'Revise your strategy on your phone. Until you do, your last one stands.',
    ru: 'Исправьте стратегию на телефоне. Пока вы этого не сделали, участвует прежняя.',
    zh: '在手机上修改你的策略。修改之前，沿用上一次的策略。',
  },
  matches: (count: number) => ({
    en: `${pluralEn(count, 'match', 'matches')}, worked out exactly`,
    ru: `${pluralRu(count, 'матч', 'матча', 'матчей')}, и всё подсчитано точно`,
    zh: `${formatNumber(count)} 场对局，全部精确算出`,
  }),
  moreLines: (count: number) => ({
    en: `and ${pluralEn(count, 'more line', 'more lines')}`,
    ru: `и ещё ${pluralRu(count, 'строка', 'строки', 'строк')}`,
    zh: `还有 ${count} 条`,
  }),
  nameEveryone: { en: 'Name the lower half too', ru: 'Назвать и нижнюю половину', zh: '也显示后一半的姓名' },
  names: { en: 'Names', ru: 'Имена', zh: '姓名' },
  next: { en: 'Next', ru: 'Далее', zh: '下一步' },
  leave: { en: 'To the tournament', ru: 'К турниру', zh: '返回锦标赛' },
});

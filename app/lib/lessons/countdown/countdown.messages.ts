import { messages } from '../../i18n/index.ts';

export const t = messages({
  timeLeft: { en: 'Time left in the round', ru: 'До конца раунда', zh: '本轮剩余时间' },
  soon: (seconds: number) => ({
    en: `The round ends in ${seconds} seconds.`,
    ru: `До конца раунда ${seconds} секунд.`,
    zh: `本轮还剩 ${seconds} 秒。`,
  }),
  stakes: {
    en: 'Unfinished games will not count.',
    ru: 'Недоигранное не засчитается.',
    zh: '时间到时，未完成的对局不计胜负。',
  },
  ranOut: {
    en: 'Time ran out. Unfinished games are neither won nor lost.',
    ru: 'Время вышло. В недоигранных партиях нет ни побед, ни поражений.',
    zh: '时间到。未完成的对局不计胜负。',
  },
});

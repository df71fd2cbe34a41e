import { formatNumber, messages, pluralEn, pluralRu } from '$lib/i18n/index.ts';

export const t = messages({
  joined: (count: number) => ({
    en: count === 0 ? 'Nobody has joined yet' : `${pluralEn(count, 'person has', 'people have')} joined`,
    ru:
      count === 0
        ? 'Пока никто не вошёл'
        : `На занятии ${pluralRu(count, 'участник', 'участника', 'участников')}`,
    zh: count === 0 ? '还没有人加入' : `已有 ${count} 人加入`,
  }),
  controls: { en: 'Lesson controls', ru: 'Управление занятием', zh: '课堂控制' },
  desk: { en: 'Monitor', ru: 'Монитор', zh: '监控台' },
  newRound: { en: 'New round', ru: 'Новый раунд', zh: '新一轮' },
  names: { en: 'Names', ru: 'Имена', zh: '显示名字' },
  sound: { en: 'Sound', ru: 'Звук', zh: '声音' },
  showCode: { en: 'QR code', ru: 'QR-код', zh: '二维码' },
  wholeLesson: { en: 'All rounds', ru: 'Все раунды', zh: '所有轮次' },
  fullScreen: { en: 'Full screen', ru: 'Во весь экран', zh: '全屏' },
  leaderboard: { en: 'Leaderboard', ru: 'Лидеры', zh: '排行榜' },
  noResults: {
    en: 'No student has won a game yet.',
    ru: 'Пока никто из студентов не выиграл.',
    zh: '还没有学生获胜。',
  },
  finished: (count: number, all: number) => ({
    en: `${formatNumber(count)} of ${formatNumber(all)} have finished`,
    ru: `Доиграли: ${count} из ${all}`,
    zh: `${all} 人中已有 ${count} 人完成`,
  }),
  awaitingDealer: (count: number) => ({
    en: `Waiting for the dealer: ${count}`,
    ru: `Ждут сдающего: ${count}`,
    zh: `等待发牌：${count} 人`,
  }),
});

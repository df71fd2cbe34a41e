import { formatNumber, messages } from '$lib/i18n/index.ts';

export const t = messages({
  table: (number: number) => ({ en: `Table ${number}`, ru: `Стол ${number}`, zh: `${number} 号桌` }),
  featured: { en: 'Featured table', ru: 'Стол в центре внимания', zh: '焦点牌桌' },
  teacher: { en: 'Teacher', ru: 'Преподаватель', zh: '教师' },
  player: (seat: number) => ({ en: `Player ${seat}`, ru: `Игрок ${seat}`, zh: `玩家 ${seat}` }),
  noTable: { en: 'The games are about to begin.', ru: 'Партии вот-вот начнутся.', zh: '对局即将开始。' },
  race: (goal: number) => ({ en: `The race to ${goal}`, ru: `Гонка до ${goal}`, zh: `冲向 ${goal} 分` }),
  inFront: (shown: number, all: number) => ({
    en: `${shown} of ${formatNumber(all)} tables`,
    ru: `Столы: ${shown} из ${formatNumber(all)}`,
    zh: `${all} 桌中的 ${shown} 桌`,
  }),
  results: { en: 'Just finished', ru: 'Только что сыграно', zh: '刚刚结束' },
  noResults: {
    en: 'No game has ended yet.',
    ru: 'Ни одна партия ещё не закончилась.',
    zh: '还没有对局结束。',
  },
});

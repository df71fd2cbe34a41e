import { messages } from '../i18n/index.ts';

export const t = messages({
  coach: { en: 'Coach', ru: 'Тренер', zh: '教练' },
  coachWaits: {
    en: 'The odds appear here when you have a choice.',
    ru: 'Шансы появятся здесь, когда у вас будет выбор.',
    zh: '轮到你做选择时，这里会显示胜率。',
  },
  coachSolves: {
    en: 'Still working out these rules. You can play on.',
    ru: 'Эти правила ещё просчитываются. Можно играть дальше.',
    zh: '仍在求解这套规则，你可以继续玩。',
  },
  coachSays: (action: string) => ({
    en: `The coach suggests: ${action}`,
    ru: `Тренер советует: ${action}`,
    zh: `教练建议：${action}`,
  }),
  best: { en: 'best', ru: 'лучше', zh: '最佳' },
  WIN_CHANCE: { en: 'Chance of winning', ru: 'Шанс на победу', zh: '胜率' },
  TURNS: { en: 'Turns to reach the goal', ru: 'Ходов до цели', zh: '到达目标的回合数' },
  turns: (count: string) => ({ en: `${count} turns`, ru: `${count} хода`, zh: `${count} 回合` }),
  percentagePoints: (count: string) => ({
    en: `${count} percentage points`,
    ru: `${count} п. п.`,
    zh: `${count} 个百分点`,
  }),
  approximate: {
    en: 'With three or more players these figures are an approximation.',
    ru: 'При трёх и более игроках эти числа приближённые.',
    zh: '三人及以上对局时，这些数字为近似值。',
  },
  nearTie: { en: 'near tie', ru: 'почти равны', zh: '几乎持平' },
  coachTies: {
    en: 'It is a near tie: either move will do.',
    ru: 'Ходы почти равны: годится любой.',
    zh: '两种选择几乎持平，选哪个都可以。',
  },
  both: { en: 'fine', ru: 'верно', zh: '可取' },
  neither: {
    en: 'Neither move is a mistake.',
    ru: 'Ни один из ходов не ошибка.',
    zh: '两种选择都不算失误。',
  },
});

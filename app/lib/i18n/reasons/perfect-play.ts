import type { Reasons } from '../refusals.ts';

export const reasons: Reasons = {
  NO_SUCH_KIND: { en: 'There is no such kind of game.', ru: 'Такой игры нет.', zh: '没有这种游戏。' },
  NO_SUCH_SEAT: ({ max }) => ({
    en: `Pick a seat from 1 to ${max}.`,
    ru: `Выберите место от 1 до ${max}.`,
    zh: `请选择 1 至 ${max} 号座位。`,
  }),
  SOLVER_BUSY: ({ seconds }) => ({
    en: `You have tried many new rules. Use a preset, or try again in ${seconds} s.`,
    ru: `Вы перепробовали много новых правил. Выберите готовый вариант или повторите через ${seconds} с.`,
    zh: `你已尝试了很多新规则。请选用预设规则，或在 ${seconds} 秒后重试。`,
  }),
  SOLVER_FAILED: {
    en: 'Best play for these rules could not be worked out. Try again shortly.',
    ru: 'Не удалось рассчитать лучшую игру для этих правил. Повторите чуть позже.',
    zh: '未能算出这套规则下的最佳玩法，请稍后重试。',
  },
  HANDS_HIDDEN: {
    en: 'The opponent’s sum is known only with open hands.',
    ru: 'Сумма соперника известна только при игре в открытую.',
    zh: '只有明牌时才知道对手的点数。',
  },
  NO_HAND_OVER: {
    en: 'Only a teacher may hand a seat to a bot.',
    ru: 'Передать место боту может только преподаватель.',
    zh: '只有教师可以把座位交给机器人。',
  },
};

import type { Reasons } from '../refusals.ts';

export const reasons: Reasons = {
  NO_SUCH_KIND: { en: 'There is no such kind of game.', ru: 'Такой игры нет.', zh: '没有这种游戏。' },
  NO_SUCH_SEAT: ({ max }) => ({
    en: `Pick a seat from 1 to ${max}.`,
    ru: `Выберите место от 1 до ${max}.`,
    zh: `请选择 1 至 ${max} 号座位。`,
  }),
  NO_HAND_OVER: {
    en: 'Only a teacher may hand a seat to a bot.',
    ru: 'Передать место боту может только преподаватель.',
    zh: '只有教师可以把座位交给机器人。',
  },
};

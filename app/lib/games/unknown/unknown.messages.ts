import { messages } from '../../i18n/index.ts';

export const t = messages({
  unknown: {
    en: 'The server has this game, but the app has no table for it. Programs can play it through the API.',
    ru: 'Эта игра есть на сервере, но в приложении для неё нет стола. Программы могут играть в неё через API.',
    zh: '服务器上有这个游戏，但应用里没有它的牌桌。程序可以通过 API 来玩。',
  },
  leaveWarning: {
    en: 'You cannot come back to it.',
    ru: 'Вернуться в неё будет нельзя.',
    zh: '退出后无法返回。',
  },
  risk: (percent: string) => ({ en: `Risk: ${percent}.`, ru: `Риск: ${percent}.`, zh: `风险：${percent}。` }),
  mixes: (often: string) => ({
    en: `Best play mixes: it makes the bold move ${often}.`,
    ru: `Лучшая игра чередует ходы: рискует ${often}.`,
    zh: `最佳策略是混合的：${often}选择冒险。`,
  }),
});

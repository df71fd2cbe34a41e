import { messages } from '../../i18n/index.ts';

export const leaving = messages({
  warning: {
    en: 'It will count as one of your homework’s games, and as not finished. To take a break, just close the page.',
    ru: 'Игра войдёт в число заданных, но как недоигранная. Чтобы сделать перерыв, просто закройте страницу.',
    zh: '这一局会占用作业的一个名额，并记为未完成。如果只是想休息，直接关闭页面即可。',
  },
});

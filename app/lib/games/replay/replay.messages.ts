import { messages } from '$lib/i18n/index.ts';

export const t = messages({
  moves: { en: 'Moves', ru: 'Ходы', zh: '行动记录' },
  position: (step: number, steps: number) => ({
    en: `Step ${step} of ${steps}`,
    ru: `Шаг ${step} из ${steps}`,
    zh: `第 ${step} 步，共 ${steps} 步`,
  }),
  first: { en: 'First step', ru: 'В начало', zh: '第一步' },
  previous: { en: 'Previous step', ru: 'Шаг назад', zh: '上一步' },
  next: { en: 'Next step', ru: 'Шаг вперёд', zh: '下一步' },
  last: { en: 'Last step', ru: 'В конец', zh: '最后一步' },
  timeout: { en: 'Time ran out', ru: 'Время вышло', zh: '超时' },
  dealerTimeout: { en: 'The dealer ran out of time', ru: 'Сдающий не успел', zh: '发牌员超时' },
});

/** The steps that any game can have, by action. */
export const steps = messages({
  START: () => ({ en: 'The game starts.', ru: 'Партия начинается.', zh: '对局开始。' }),
  ACCEPT: (name: string) => ({ en: `${name} joins.`, ru: `${name} садится за стол.`, zh: `${name}加入。` }),
  CALL_OFF: () => ({ en: 'The game is called off.', ru: 'Партия отменена.', zh: '对局被取消。' }),
  PAUSE: () => ({ en: 'The game is paused.', ru: 'Партия поставлена на паузу.', zh: '对局暂停。' }),
  RESUME: () => ({ en: 'The game goes on.', ru: 'Партия продолжается.', zh: '对局继续。' }),
  HAND_OVER: (name: string) => ({
    en: `A bot plays for ${name}.`,
    ru: `${name}: теперь играет бот.`,
    zh: `机器人接替${name}。`,
  }),
  TAKE_BACK: (name: string) => ({
    en: `${name} takes the seat back.`,
    ru: `${name} возвращается в игру.`,
    zh: `${name}收回座位。`,
  }),
  OTHER: () => ({
    en: 'The game’s settings change.',
    ru: 'Меняются настройки партии.',
    zh: '对局设置已更改。',
  }),
});

import { messages } from '../../i18n/index.ts';

export const t = messages({
  standard: { en: 'Standard', ru: 'Обычные', zh: '标准' },
  custom: { en: 'Custom', ru: 'Свои', zh: '自定义' },
  range: (min: number, max: number, step: number) => ({
    en: `${min} to ${max}${step > 1 ? `, in steps of ${step}` : ''}`,
    ru: `от ${min} до ${max}${step > 1 ? `, с шагом ${step}` : ''}`,
    zh: `${min} 至 ${max}${step > 1 ? `，步长 ${step}` : ''}`,
  }),
  outOfRange: (range: string) => ({
    en: `Enter a whole number from ${range}.`,
    ru: `Введите целое число ${range}.`,
    zh: `请输入整数：${range}。`,
  }),
  solving: { en: 'Working out best play…', ru: 'Ищем лучшую игру…', zh: '正在求解最佳策略…' },
  needNotWait: {
    en: 'You need not wait for it.',
    ru: 'Ждать необязательно.',
    zh: '无需等待，可以直接开始。',
  },
  whatChanges: {
    en: 'What does it change? Show the answer',
    ru: 'Что от этого изменится? Показать ответ',
    zh: '这会改变什么？显示答案',
  },
  perfectPair: { en: 'Between two perfect players', ru: 'Два идеальных игрока', zh: '两名完美玩家对局' },
  first: { en: 'First wins', ru: 'Побеждает первый', zh: '先手胜' },
  second: { en: 'Second wins', ru: 'Побеждает второй', zh: '后手胜' },
  usually: (percent: string) => ({
    en: `standard: ${percent}`,
    ru: `обычно: ${percent}`,
    zh: `标准规则：${percent}`,
  }),
  mixes: {
    en: 'Best play mixes: in some positions it must be unpredictable.',
    ru: 'Лучшая игра чередует ходы: в некоторых позициях нужно быть непредсказуемым.',
    zh: '最佳策略是混合的：有些局面下必须让对手猜不透。',
  },
  neverMixes: {
    en: 'Best play does not mix: each position has one best move.',
    ru: 'Лучшая игра не чередует ходы: в каждой позиции один лучший ход.',
    zh: '最佳策略不需要混合：每个局面都有一个最佳选择。',
  },
  failed: {
    en: 'Best play could not be worked out. It will be tried again shortly.',
    ru: 'Не удалось найти лучшую игру. Скоро будет новая попытка.',
    zh: '未能求出最佳策略，稍后会自动重试。',
  },
});

import type { HouseRules } from '../house-rules.ts';
import { KIND } from '../seating.ts';

/** Settings of a round that fits a step of seven minutes. */
export const inPairs = (rules: Partial<HouseRules> = {}) => ({
  game: KIND,
  rules,
  seating: 'PAIRS',
  gamesEach: 6,
  turnSeconds: 30,
  countdownSeconds: 360,
});

export const RULES_NOTE = {
  heading: { en: 'Twenty-one', ru: 'Двадцать одно', zh: '二十一点' },
  text: {
    en: '- In turn, take a card or stand.\n- A card is worth 6 to 11, all equally likely.\n- Over 21 you lose at once. Otherwise the higher sum wins.\n- You see how many cards the other has, but not which.',
    ru: '- По очереди берите карту или останавливайтесь.\n- Карта даёт от 6 до 11 очков, все значения равновероятны.\n- Больше 21 — сразу проигрыш. Иначе побеждает большая сумма.\n- Видно, сколько карт у соперника, но не видно, какие.',
    zh: '- 双方轮流要牌或停牌。\n- 每张牌为 6 到 11 点，各点数机会均等。\n- 超过 21 点立即输，否则点数大者胜。\n- 你能看到对手有几张牌，但看不到点数。',
  },
};

export const HIGHEST_SUM = {
  prediction: 'THRESHOLD',
  text: {
    en: 'What is the highest sum at which you would take a card?',
    ru: 'При какой наибольшей сумме вы ещё возьмёте карту?',
    zh: '点数最高到多少时，你还会要牌？',
  },
};

export const TAKE = { en: 'Take a card', ru: 'Взять карту', zh: '要牌' };
export const STAND = { en: 'Stand', ru: 'Остановиться', zh: '停牌' };

export const PER_CENT = { min: 0, max: 100, step: 1, unit: '%' };

import { messages, textFor } from '$lib/i18n/index.ts';
import type { RulesForm } from '../../definition.ts';
import type { Rules } from '../documents.ts';

const labels = messages({
  limit: { en: 'Limit', ru: 'Предел', zh: '上限' },
  lowestCard: { en: 'Lowest card', ru: 'Младшая карта', zh: '最小的牌' },
  highestCard: { en: 'Highest card', ru: 'Старшая карта', zh: '最大的牌' },
  openHands: { en: 'Everyone sees both hands', ru: 'Карты обоих видны всем', zh: '双方的牌所有人可见' },
  ties: { en: 'When sums are equal', ru: 'Если суммы равны', zh: '点数相同时' },
});

const choices = messages({
  REPLAY: { en: 'Play a new hand', ru: 'Новая раздача', zh: '重开一手' },
  FIRST_WINS: { en: 'The first player wins', ru: 'Побеждает первый', zh: '先手获胜' },
  SECOND_WINS: { en: 'The second player wins', ru: 'Побеждает второй', zh: '后手获胜' },
});

const presets = messages({
  OPEN_HANDS: { en: 'Open hands', ru: 'В открытую', zh: '明牌' },
  TIES_TO_SECOND: { en: 'Ties to the second', ru: 'Ничья — второму', zh: '平局后手胜' },
  SMALL_CARDS: { en: 'Small cards', ru: 'Мелкие карты', zh: '小牌' },
});

const t = messages({
  aboveLowest: (lowest: number) => ({
    en: `It must be above the lowest card, ${lowest}.`,
    ru: `Она должна быть больше младшей (${lowest}).`,
    zh: `必须大于最小的牌（${lowest}）。`,
  }),
  withinLimit: (limit: number) => ({
    en: `It cannot be above the limit, ${limit}.`,
    ru: `Она не может быть больше предела (${limit}).`,
    zh: `不能大于上限（${limit}）。`,
  }),
});

export default {
  label: (rule) => textFor(labels, rule),
  preset: (name) => textFor(presets, name),
  choice: (value) => textFor(choices, value),
  clashes({ limit, lowestCard, highestCard }) {
    if (highestCard <= lowestCard) return { highestCard: t.aboveLowest(lowestCard) };
    return highestCard > limit ? { highestCard: t.withinLimit(limit) } : {};
  },
} satisfies RulesForm<Rules>;

import { messages } from '$lib/i18n/index.ts';
import type { GameEntry } from '../definition.ts';

const t = messages({
  name: { en: 'Twenty-one', ru: 'Двадцать одно', zh: '二十一点' },
  blurb: {
    en: 'Two players, hidden hands. Get nearer to 21 without going over.',
    ru: 'Два игрока, закрытые карты. Подойдите ближе к 21 и не переберите.',
    zh: '两人对局，手牌保密。尽量接近 21 点，但不能超过。',
  },
});

export const twentyOne: GameEntry = {
  typename: 'TwentyOneGame',
  name: () => t.name,
  blurb: () => t.blurb,
  icon: 'cards',
  load: () => import('./table/module.ts'),
  rules: () => import('./rules/Rules.svelte'),
  startForm: () => import('./StartForm.svelte'),
  starters: ['TEACHER'],
};

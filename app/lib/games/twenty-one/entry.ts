import { messages } from '$lib/i18n/index.ts';
import { defineEntry } from '../definition.ts';
import type { Rules } from './documents.ts';
import { cardsAGame, fitsPack } from './pack.ts';

const t = messages({
  name: { en: 'Twenty-one', ru: 'Двадцать одно', zh: '二十一点' },
  blurb: {
    en: 'Two players, hidden hands. Get the higher sum without going over.',
    ru: 'Два игрока, закрытые карты. Наберите больше соперника и не переберите.',
    zh: '两人对局，手牌保密。点数要比对手高，但不能爆牌。',
  },
  limit: (limit: number) => ({ en: `Limit ${limit}`, ru: `Предел ${limit}`, zh: `上限 ${limit} 点` }),
  cards: (lowest: number, highest: number) => ({
    en: `Cards ${lowest} to ${highest}`,
    ru: `Карты от ${lowest} до ${highest}`,
    zh: `每张 ${lowest} 至 ${highest} 点`,
  }),
  openHands: { en: 'Open hands', ru: 'В открытую', zh: '明牌' },
  firstWins: { en: 'First wins ties', ru: 'Ничья — первому', zh: '平局先手胜' },
  secondWins: { en: 'Second wins ties', ru: 'Ничья — второму', zh: '平局后手胜' },
  packOnly: {
    en: 'A real pack has only the standard cards.',
    ru: 'В настоящей колоде только обычные карты.',
    zh: '实体牌只有标准点数。',
  },
});

export const twentyOne = defineEntry<Rules>({
  kind: 'TwentyOne',
  name: () => t.name,
  blurb: () => t.blurb,
  icon: 'cards',
  starters: ['TEACHER'],
  rulesInWords({ limit, lowestCard, highestCard, ties }) {
    const cards = t.cards(lowestCard, highestCard);
    return {
      limit: t.limit(limit),
      lowestCard: cards,
      highestCard: cards,
      openHands: t.openHands,
      ties: ties === 'FIRST_WINS' ? t.firstWins : t.secondWins,
    };
  },
  load: () => import('./table/module.ts'),
  quickTable: () => import('./table/quick-table.ts'),
  spectating: () => import('./spectating/spectating.ts'),
  rulesPage: () => import('./rules/Rules.svelte'),
  rulesForm: () => import('./rules/form.ts'),
  startForm: () => import('./StartForm.svelte'),
  guide: () => import('./perfect-play/guide.ts'),
  strategy: () => import('./perfect-play/Strategy.svelte'),
  written: () => import('./perfect-play/written.ts'),
  debrief: () => import('./perfect-play/debrief.ts'),
  dealing: {
    pad: () => import('./dealing/DealerPad.svelte'),
    obstacle: (rules) => (fitsPack(rules) ? undefined : t.packOnly),
    workload: cardsAGame,
  },
});

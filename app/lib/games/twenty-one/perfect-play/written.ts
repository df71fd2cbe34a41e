import { messages } from '$lib/i18n/index.ts';
import type { StrategyWording } from '$lib/strategies/wording.ts';

const cards = (count: number) => (count === 1 ? 'card' : 'cards');

const t = messages({
  bold: { en: 'take a card', ru: 'брать карту', zh: '要牌' },
  safe: { en: 'stand', ru: 'останавливаться', zh: '停牌' },
  sum: { en: 'My sum', ru: 'Моя сумма', zh: '我的点数' },
  sumIs: (bound: string) => ({ en: `my sum is ${bound}`, ru: `моя сумма ${bound}`, zh: `我的点数${bound}` }),
  cards: { en: 'My cards', ru: 'Карт у меня', zh: '我的牌数' },
  cardsAre: (bound: string, last: number) => ({
    en: `I have ${bound} ${cards(last)}`,
    ru: `карт у меня ${bound}`,
    zh: `我的牌数${bound}`,
  }),
  theirCards: { en: 'Opponent’s cards', ru: 'Карт у соперника', zh: '对手的牌数' },
  theirCardsAre: (bound: string, last: number) => ({
    en: `my opponent has ${bound} ${cards(last)}`,
    ru: `карт у соперника ${bound}`,
    zh: `对手的牌数${bound}`,
  }),
  theirSum: { en: 'Opponent’s sum', ru: 'Сумма соперника', zh: '对手的点数' },
  theirSumIs: (bound: string) => ({
    en: `my opponent’s sum is ${bound}`,
    ru: `сумма соперника ${bound}`,
    zh: `对手的点数${bound}`,
  }),
  standing: { en: 'Opponent has stood?', ru: 'Соперник остановился?', zh: '对手是否停牌' },
  stood: { en: 'my opponent has stood', ru: 'соперник остановился', zh: '对手已停牌' },
  notStood: { en: 'my opponent has not stood', ru: 'соперник ещё не остановился', zh: '对手还没停牌' },
  seat: { en: 'My seat', ru: 'Моё место', zh: '先后手' },
  first: { en: 'I am the first player', ru: 'я первый игрок', zh: '我是先手' },
  second: { en: 'I am the second player', ru: 'я второй игрок', zh: '我是后手' },
});

export default {
  bold: () => t.bold,
  safe: () => t.safe,
  facts: () => ({
    sum: { label: t.sum, clause: t.sumIs },
    cards: { label: t.cards, clause: t.cardsAre },
    opponentCards: { label: t.theirCards, clause: t.theirCardsAre },
    opponentSum: { label: t.theirSum, clause: t.theirSumIs },
    opponentStanding: { label: t.standing, cases: { 0: t.notStood, 1: t.stood } },
    seat: { label: t.seat, cases: { 1: t.first, 2: t.second } },
  }),
} satisfies StrategyWording;

import { messages, pluralEn, pluralRu } from '$lib/i18n/index.ts';
import type { Guide } from '$lib/perfect-play/guides.ts';
import { t as table } from '../twenty-one.messages.ts';

const t = messages({
  knew: (sum: number, cards: number, stood: boolean) => ({
    en: `Sum ${sum}; the opponent ${stood ? 'has stood on' : 'has'} ${pluralEn(cards, 'card', 'cards')}.`,
    ru: `Сумма ${sum}; у соперника ${pluralRu(cards, 'карта', 'карты', 'карт')}${stood ? ', и он больше не берёт' : ''}.`,
    zh: `点数 ${sum}；对手有 ${cards} 张牌${stood ? '，已停牌' : ''}。`,
  }),
  saw: (sum: number, theirs: number, stood: boolean) => ({
    en: `Sum ${sum}; the opponent ${stood ? 'has stood on' : 'has'} ${theirs}.`,
    ru: `Сумма ${sum}; у соперника ${theirs}${stood ? ', и он больше не берёт' : ''}.`,
    zh: `点数 ${sum}；对手 ${theirs} 点${stood ? '，已停牌' : ''}。`,
  }),
  mixes: (often: string) => ({
    en: `Best play takes a card ${often} here.`,
    ru: `Лучшая игра здесь берёт карту ${often}.`,
    zh: `最佳策略在这里${often}要牌。`,
  }),
  hand: (number: number) => ({ en: `Hand ${number}. `, ru: `Раздача ${number}. `, zh: `第 ${number} 手。` }),
  risk: (percent: string) => ({
    en: `Chance of busting: ${percent}.`,
    ru: `Риск перебора: ${percent}.`,
    zh: `爆牌概率：${percent}。`,
  }),
  pack: {
    en: 'A dealer’s cards are weighed as a pack’s: a 10 four times in nine, drawn with replacement.',
    ru: 'Карты сдающего считаются по колоде: 10 очков в четырёх случаях из девяти, с возвращением карты.',
    zh: '发牌员的牌按整副牌计算：九分之四为 10 点，且每次抽后放回。',
  },
  PERFECT: {
    en: 'No strategy does better against it.',
    ru: 'Лучше него сыграть нельзя.',
    zh: '没有比它更好的策略。',
  },
  CAUTIOUS: { en: 'Never risks a bust.', ru: 'Никогда не рискует перебором.', zh: '从不冒爆牌的风险。' },
  RECKLESS: {
    en: 'Stops only close to the limit.',
    ru: 'Останавливается лишь у самого предела.',
    zh: '不到上限附近不停牌。',
  },
});

export default {
  action: (name) => (name === 'STAND' ? table.stand : table.take),
  knew: ({ hand = 1, sum = 0, opponentCards = 0, opponentSum, opponentStanding }) =>
    (hand > 1 ? t.hand(hand) : '') +
    (opponentSum === undefined
      ? t.knew(sum, opponentCards, opponentStanding === 1)
      : t.saw(sum, opponentSum, opponentStanding === 1)),
  mixes: (often) => t.mixes(often),
  risk: (percent) => t.risk(percent),
  assumption: ({ fromPack }) => (fromPack ? t.pack : undefined),
  habit: (style) => t[style],
} satisfies Guide;

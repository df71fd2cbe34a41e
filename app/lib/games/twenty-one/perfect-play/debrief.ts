import { bandInWords } from '$lib/debrief/charts/bands.ts';
import type { DebriefWording } from '$lib/debrief/wording.ts';
import { messages } from '$lib/i18n/index.ts';

const t = messages({
  takingTitle: { en: 'How often did we take a card?', ru: 'Как часто мы брали карту?', zh: '我们多常要牌？' },
  weTook: { en: 'We took a card', ru: 'Брали карту', zh: '我们要牌' },
  sum: { en: 'Sum in hand', ru: 'Сумма на руках', zh: '手中点数' },
  stoodOn: (sum: string) => ({ en: `Stood on ${sum}`, ru: `Остановились на ${sum}`, zh: `${sum} 点停牌` }),
  tookAt: (sum: string) => ({
    en: `Took a card at ${sum}`,
    ru: `Взяли карту при ${sum}`,
    zh: `${sum} 点要牌`,
  }),
  askThreshold: {
    en: 'What is the highest sum at which you would take a card?',
    ru: 'При какой наибольшей сумме вы ещё возьмёте карту?',
    zh: '手中最多几点时你还会要牌？',
  },
  cardsTitle: { en: 'Were the cards fair?', ru: 'Честно ли выпадали карты?', zh: '牌发得公平吗？' },
  RANDOM: { en: 'Random cards', ru: 'Случайные карты', zh: '随机牌' },
  DEALER: {
    en: 'Dealers’ cards, against a 36-card pack',
    ru: 'Карты сдающих и колода из 36 карт',
    zh: '发牌员的牌（对照 36 张牌）',
  },
  opponentSum: { en: 'Opponent’s sum', ru: 'Сумма соперника', zh: '对手点数' },
  opponentTitle: {
    en: 'Did we mind the opponent’s sum?',
    ru: 'Учитывали ли мы сумму соперника?',
    zh: '我们考虑对手的点数了吗？',
  },
  against: (sum: string) => ({ en: ` against ${sum}`, ru: ` против ${sum}`, zh: `（对手 ${sum} 点）` }),
});

export default {
  curve: ({ fact }) =>
    fact === 'opponentSum'
      ? { topic: t.opponentSum, title: t.opponentTitle, axis: t.opponentSum, chose: t.weTook }
      : { title: t.takingTitle, axis: t.sum, chose: t.weTook },
  mistake: (choice, [own, theirs]) =>
    (choice === 'STAND' ? t.stoodOn : t.tookAt)(own ? bandInWords(own) : '') +
    (theirs ? t.against(bandInWords(theirs)) : ''),
  threshold: { ask: () => t.askThreshold },
  draws: { title: () => t.cardsTitle, axis: (source) => t[source] },
} satisfies DebriefWording;

import { messages, pluralEn, pluralRu } from '$lib/i18n/index.ts';
import type { Guide } from '$lib/perfect-play/guides.ts';

export const t = messages({
  throw: { en: 'Throw', ru: 'Бросить', zh: '掷骰' },
  bank: { en: 'Bank', ru: 'Записать', zh: '存分' },
  dice: (count: number) => ({
    en: pluralEn(count, 'die', 'dice'),
    ru: pluralRu(count, 'кость', 'кости', 'костей'),
    zh: `${count} 颗骰子`,
  }),
  knew: (points: number, dice: string, totals: string) => ({
    en: `${points} at stake with ${dice} left; score ${totals}.`,
    ru: `На кону ${points}, в игре ${dice}; счёт ${totals}.`,
    zh: `本回合 ${points} 分，还剩 ${dice}；总分 ${totals}。`,
  }),
  risk: (percent: string) => ({
    en: `Chance of throwing nothing: ${percent}.`,
    ru: `Риск пустого броска: ${percent}.`,
    zh: `掷不出分的概率：${percent}。`,
  }),
  PERFECT: { en: 'Weighs the dice and the score.', ru: 'Учитывает и кости, и счёт.', zh: '兼顾骰子和比分。' },
  CAUTIOUS: { en: 'Banks whatever it has.', ru: 'Записывает любые очки.', zh: '有分就存。' },
  RECKLESS: { en: 'Holds out for a big turn.', ru: 'Бросает до крупной суммы.', zh: '不攒到高分不罢手。' },
  mixes: (often: string) => ({
    en: `Best play throws ${often} here.`,
    ru: `Лучшая игра здесь бросает ${often}.`,
    zh: `最佳策略在这里${often}继续掷。`,
  }),
});

export default {
  action: (name) => (name === 'BANK' ? t.bank : t.throw),
  knew: ({ total = 0, turnPoints = 0, diceLeft = 0, opponents, opponentTotal }) =>
    t.knew(turnPoints, t.dice(diceLeft), opponents ? `${total}–${opponentTotal}` : `${total}`),
  risk: (percent) => t.risk(percent),
  mixes: (often) => t.mixes(often),
  habit: (style) => t[style],
} satisfies Guide;

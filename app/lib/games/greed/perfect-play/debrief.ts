import { bandInWords } from '$lib/debrief/charts/bands.ts';
import type { DebriefWording } from '$lib/debrief/wording.ts';
import { messages, pluralEn, pluralRu } from '$lib/i18n/index.ts';
import { t as words } from './guide.ts';

const t = messages({
  dice: { en: 'Dice left', ru: 'Остаток костей', zh: '剩余骰子' },
  bankingTitle: { en: 'How often did we bank?', ru: 'Как часто мы записывали очки?', zh: '我们多常存分？' },
  diceLeftTitle: {
    en: 'Did we mind how many dice were left?',
    ru: 'Учитывали ли мы остаток костей?',
    zh: '我们考虑剩余骰子数了吗？',
  },
  widestGap: (dice: number, chosen: string, best: string) => ({
    en: `With ${pluralEn(dice, 'die', 'dice')} left we banked ${chosen} of the time, and best play ${best}.`,
    ru: `При ${pluralRu(dice, 'кости', 'костях', 'костях')} мы записывали очки в ${chosen} случаев, лучшая игра — в ${best}.`,
    zh: `还剩 ${dice} 颗骰子时，我们存分的比例是 ${chosen}，最佳策略是 ${best}。`,
  }),
  weBanked: { en: 'We banked', ru: 'Записывали очки', zh: '我们存分' },
  turnPoints: {
    en: 'Points at stake, rounded down',
    ru: 'Очки на кону, с округлением вниз',
    zh: '本回合得分（按百分段）',
  },
  banked: (points: string, dice: string) => ({
    en: `Banked ${points} with ${dice} left`,
    ru: `Записали ${points}, в игре ${dice}`,
    zh: `还剩 ${dice}时存下 ${points} 分`,
  }),
  risked: (points: string, dice: string) => ({
    en: `Risked ${points} on ${dice}`,
    ru: `Бросили при ${points}, в игре ${dice}`,
    zh: `用 ${dice}去赌 ${points} 分`,
  }),
  askThreshold: {
    en: 'With how many points at stake will you bank?',
    ru: 'Начиная со скольких очков на кону вы будете записывать?',
    zh: '本回合攒到多少分时你会存分？',
  },
  diceTitle: { en: 'Were the dice fair?', ru: 'Честно ли выпадали кости?', zh: '骰子公平吗？' },
  pips: { en: 'Side of the die', ru: 'Грань кости', zh: '骰子点数' },
});

export default {
  curve: ({ fact }) =>
    fact === 'diceLeft'
      ? { topic: t.dice, title: t.diceLeftTitle, axis: t.dice, chose: t.weBanked, widestGap: t.widestGap }
      : { title: t.bankingTitle, axis: t.turnPoints, chose: t.weBanked },
  mistake: (choice, [points, dice]) =>
    (choice === 'BANK' ? t.banked : t.risked)(points ? bandInWords(points) : '', words.dice(dice?.from ?? 0)),
  threshold: { ask: () => t.askThreshold },
  draws: { title: () => t.diceTitle, axis: () => t.pips },
} satisfies DebriefWording;

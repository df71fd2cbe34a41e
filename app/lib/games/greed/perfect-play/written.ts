import { messages } from '$lib/i18n/index.ts';
import type { StrategyWording } from '$lib/strategies/wording.ts';

const t = messages({
  bold: { en: 'throw again', ru: 'бросать ещё', zh: '继续掷' },
  safe: { en: 'bank', ru: 'записывать очки', zh: '存分' },
  stake: { en: 'Points at stake', ru: 'Очков на кону', zh: '本回合得分' },
  stakeIs: (bound: string) => ({
    en: `I have ${bound} points at stake`,
    ru: `на кону ${bound} очков`,
    zh: `本回合得分${bound}`,
  }),
  dice: { en: 'Dice left', ru: 'Осталось костей', zh: '剩余骰子数' },
  diceAre: (bound: string, last: number) => ({
    en: `I have ${bound} ${last === 1 ? 'die' : 'dice'} left`,
    ru: `костей осталось ${bound}`,
    zh: `剩余骰子数${bound}`,
  }),
  total: { en: 'My total', ru: 'Мой счёт', zh: '我的总分' },
  totalIs: (bound: string) => ({
    en: `my total is ${bound}`,
    ru: `мой счёт ${bound}`,
    zh: `我的总分${bound}`,
  }),
  theirs: { en: 'Opponent’s total', ru: 'Счёт соперника', zh: '对手的总分' },
  theirsIs: (bound: string) => ({
    en: `my opponent’s total is ${bound}`,
    ru: `счёт соперника ${bound}`,
    zh: `对手的总分${bound}`,
  }),
});

export default {
  bold: () => t.bold,
  safe: () => t.safe,
  facts: () => ({
    turnPoints: { label: t.stake, clause: t.stakeIs },
    diceLeft: { label: t.dice, clause: t.diceAre },
    total: { label: t.total, clause: t.totalIs },
    opponentTotal: { label: t.theirs, clause: t.theirsIs },
  }),
} satisfies StrategyWording;

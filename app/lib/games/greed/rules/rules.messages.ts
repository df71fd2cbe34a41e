import { messages } from '$lib/i18n/index.ts';

export const t = messages({
  scoring: { en: 'Scoring', ru: 'Подсчёт очков', zh: '计分表' },
  dice: { en: 'In one throw', ru: 'В одном броске', zh: '同一次掷出' },
  points: { en: 'Points', ru: 'Очки', zh: '分数' },
  throwing: (dice: number) => ({
    en: `Throw ${dice} dice. Every die that scores is set aside, and its points join the turn’s. Straights and pairs score nothing.`,
    ru: `Бросьте ${dice} костей. Все кости, давшие очки, откладываются, а очки идут в счёт хода. Пары и последовательности ничего не дают.`,
    zh: `掷 ${dice} 颗骰子。所有得分的骰子都要留下，分数计入本回合。顺子和对子不得分。`,
  }),
  choosing: {
    en: 'Then throw the rest, or bank the turn’s points. With no dice left, they are banked for you.',
    ru: 'Затем бросьте оставшиеся кости или запишите очки хода. Если костей не осталось, очки записываются сами.',
    zh: '然后继续掷剩下的骰子，或存下本回合的分数。骰子用完时自动存分。',
  },
  choosingAfresh: {
    en: 'Then throw the rest, or bank the turn’s points. With no dice left you may throw them all again, and the turn’s points stay at stake.',
    ru: 'Затем бросьте оставшиеся кости или запишите очки хода. Если костей не осталось, можно бросить все заново, но очки хода остаются на кону.',
    zh: '然后继续掷剩下的骰子，或存下本回合的分数。骰子用完时可以全部重掷，但本回合的分数仍有风险。',
  },
  entering: (entry: number) => ({
    en: `To enter the game you need ${entry} or more on the first throw of a turn. Until then nothing counts.`,
    ru: `Чтобы войти в игру, нужно выбросить не меньше ${entry} первым броском хода. До этого очки не считаются.`,
    zh: `回合的第一掷达到 ${entry} 分才能入局，入局前不计分。`,
  }),
  enteringFreely: {
    en: 'Any throw that scores enters the game.',
    ru: 'Войти в игру можно с любым результативным броском.',
    zh: '只要掷出分数即可入局。',
  },
  losing: {
    en: 'A throw that scores nothing loses the turn’s points. What you have banked is safe.',
    ru: 'Бросок без очков сжигает очки хода. Записанные очки остаются.',
    zh: '一掷未得分，本回合的分数作废；已存的分数不受影响。',
  },
  winning: (goal: number) => ({
    en: `The first to reach ${goal}, the turn’s points included, wins at once.`,
    ru: `Кто первым наберёт ${goal} вместе с очками хода, тот сразу побеждает.`,
    zh: `总分加本回合分数先达到 ${goal} 者立即获胜。`,
  }),
});

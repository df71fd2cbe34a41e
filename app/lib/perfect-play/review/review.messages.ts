import { messages, pluralEn } from '../../i18n/index.ts';

export const t = messages({
  title: { en: 'Luck or skill?', ru: 'Удача или расчёт?', zh: '运气还是实力？' },
  player: { en: 'Player', ru: 'Игрок', zh: '玩家' },
  noDecisions: {
    en: 'Nothing to judge: only a player’s own choices count, and there were none.',
    ru: 'Оценивать нечего: учитывается только собственный выбор игрока, а его не было.',
    zh: '没有可评判的内容：只计玩家本人做出的选择，而这里一次也没有。',
  },
  flawless: { en: 'No mistakes.', ru: 'Ни одной ошибки.', zh: '没有失误。' },
  flawed: (mistakes: number, costs: string[]) => ({
    en: `${pluralEn(mistakes, 'mistake', 'mistakes')}, at a cost of ${costs.join(' and ')}.`,
    ru: `Ошибок: ${mistakes}. Их цена — ${costs.join(' и ').replace(/\.$/, '')}.`,
    zh: `${mistakes} 次失误，代价为 ${costs.join('和 ')}。`,
  }),
  leftAlone: {
    en: 'Once the last opponent had gone, a mistake could only cost turns.',
    ru: 'После ухода последнего соперника ошибки стоили только лишних ходов.',
    zh: '最后一位对手离开后，失误只会多花回合。',
  },
  leftOut: (count: number) => ({
    en: `Obvious moves and near ties, not counted: ${count}.`,
    ru: `Очевидные и почти равные ходы не в счёт: их ${count}.`,
    zh: `另有 ${count} 次显而易见或几乎持平的选择，不计入。`,
  }),
  expected: { en: 'At the start', ru: 'В начале', zh: '开局时' },
  luck: { en: 'Luck', ru: 'Удача', zh: '运气' },
  skill: { en: 'Own mistakes', ru: 'Свои ошибки', zh: '自己的失误' },
  other: { en: 'Other causes', ru: 'Другие причины', zh: '其他因素' },
  account: (measure: string, start: string, end: string) => ({
    en: `${measure}: from ${start} at the start to ${end} at the end. Other causes are opponents’ mistakes, bots, timeouts and leaving.`,
    ru: `${measure}: ${start} в начале, ${end} в конце. Другие причины — это ошибки соперников, боты, просрочки и выход из партии.`,
    zh: `${measure}：开局时 ${start}，结束时 ${end}。其他因素指对手的失误、机器人、超时和退出。`,
  }),
  beyondWhole: {
    en: 'A figure can pass 100%, because a chance that was lost can come back and be lost again.',
    ru: 'Число может превысить 100 %: потерянный шанс можно вернуть и потерять снова.',
    zh: '数值可能超过 100%，因为失去的胜率可以回来，然后再次失去。',
  },
  fewer: {
    en: 'Fewer is better, so a plus is bad news.',
    ru: 'Чем меньше, тем лучше, так что плюс — это потеря.',
    zh: '回合越少越好，所以正数表示不利。',
  },
  open: { en: 'Review every decision', ru: 'Разобрать каждое решение', zh: '复盘每个决策' },
  close: { en: 'Hide the review', ru: 'Скрыть разбор', zh: '收起复盘' },
  graph: (measure: string) => ({
    en: `${measure}, move by move`,
    ru: `${measure}, ход за ходом`,
    zh: `${measure}的逐步变化`,
  }),
  graphHint: {
    en: 'The graph sees everything face up. Each decision below is judged only by what the player knew.',
    ru: 'График видит всё в открытую. Каждое решение ниже оценено только по тому, что знал игрок.',
    zh: '图表按全部明牌计算；下面的每个决策只依据玩家当时所知来评判。',
  },
  move: { en: 'Move', ru: 'Ход', zh: '步' },
  decisions: { en: 'Decisions', ru: 'Решения', zh: '决策' },
  onlyMistakes: { en: 'Mistakes only', ru: 'Только ошибки', zh: '只看失误' },
  nothingToShow: { en: 'There are none.', ru: 'Таких нет.', zh: '没有。' },
  good: { en: 'Best move', ru: 'Лучший ход', zh: '最佳' },
  mistake: { en: 'Mistake', ru: 'Ошибка', zh: '失误' },
  obvious: { en: 'Obvious', ru: 'Очевидный ход', zh: '显而易见' },
  nearTie: { en: 'Near tie', ru: 'Почти равные ходы', zh: '几乎持平' },
  tooClose: {
    en: 'The two moves were too close for either to be a mistake.',
    ru: 'Разница так мала, что ни один из ходов не ошибка.',
    zh: '两种选择相差极小，都不算失误。',
  },
  byBot: { en: 'Bot: not graded', ru: 'Бот: без оценки', zh: '机器人：不计分' },
  byClock: { en: 'Timeout: not graded', ru: 'Время вышло: без оценки', zh: '超时：不计分' },
  equal: { en: 'Both moves were worth the same.', ru: 'Оба хода были равноценны.', zh: '两种选择价值相同。' },
  better: (best: string, chosen: string, cost: string) => ({
    en: `“${best}” was better: “${chosen}” cost ${cost}.`,
    ru: `Лучше было «${best}»: ход «${chosen}» стоил ${cost.replace(/\.$/, '')}.`,
    zh: `“${best}”更好：“${chosen}”的代价是 ${cost}。`,
  }),
});

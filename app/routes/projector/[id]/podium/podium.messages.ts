import { formatNumber, messages } from '$lib/i18n/index.ts';

export const t = messages({
  mostWins: { en: 'Most wins', ru: 'Больше всего побед', zh: '胜局最多' },
  bestJudgement: { en: 'Best judgement', ru: 'Лучшие решения', zh: '判断最佳' },
  winsHint: { en: 'Luck has a hand in these.', ru: 'Тут многое решает удача.', zh: '其中也有运气的功劳。' },
  judgementHint: (least: number, coached: boolean) => ({
    en: `Best moves, in ${least} or more real decisions${coached ? ', with the coach' : ''}.`,
    ru: `Доля лучших ходов, от ${least} настоящих решений${coached ? ', с подсказками' : ''}.`,
    zh: `最佳着法的比例，至少 ${least} 次真正的决策${coached ? '（有教练提示）' : ''}。`,
  }),
  noWins: { en: 'No student won a game.', ru: 'Никто из студентов не выиграл.', zh: '没有学生获胜。' },
  noJudgement: (least: number) => ({
    en: `Too early to tell. It takes ${least} real decisions, well made: play more games.`,
    ru: `Судить рано. Нужно не меньше ${least} настоящих решений, в основном верных: сыграйте ещё.`,
    zh: `现在还言之过早。至少需要 ${least} 次真正的决策且大多正确，请再玩几局。`,
  }),
  allRounds: (mixesRules: boolean) => ({
    en: `The whole lesson${mixesRules ? ', all games and rules together' : ''}`,
    ru: `За всё занятие${mixesRules ? ', все игры и правила вместе' : ''}`,
    zh: `整节课${mixesRules ? '（合并所有游戏和规则）' : ''}`,
  }),
  place: (rank: number) => ({ en: `Place ${rank}`, ru: `${rank}-е место`, zh: `第 ${rank} 名` }),
  outOf: (count: number, all: number) => ({
    en: `${count} of ${all}`,
    ru: `${count} из ${all}`,
    zh: `${count} / ${all}`,
  }),
  more: (count: number) => ({
    en: `and ${formatNumber(count)} more`,
    ru: `и ещё ${formatNumber(count)}`,
    zh: `及另外 ${count} 人`,
  }),
});

import { formatNumber, messages, pluralEn, pluralRu } from '../i18n/index.ts';

export const t = messages({
  judgement: { en: 'Judgement', ru: 'Точность', zh: '判断力' },
  meaning: {
    en: 'Judgement is the share of real decisions that were best. Obvious moves and near ties are left out.',
    ru: 'Точность — доля лучших ходов среди значимых решений. Очевидные и почти равные ходы не в счёт.',
    zh: '判断力是实质决策中最佳选择所占的比例，不含显而易见和几乎持平的选择。',
  },
  bestOf: (best: number, all: number) => ({
    en: `${formatNumber(best)} of ${formatNumber(all)}`,
    ru: `${formatNumber(best)} из ${formatNumber(all)}`,
    zh: `${best} / ${all}`,
  }),
  bestOfReal: (best: number, all: number) => ({
    en: `${formatNumber(best)} of ${pluralEn(all, 'real decision', 'real decisions')}`,
    ru: `${formatNumber(best)} из ${pluralRu(all, 'значимого решения', 'значимых решений', 'значимых решений')}`,
    zh: `${all} 次实质决策中 ${best} 次最佳`,
  }),
  noneReal: { en: 'no real decisions', ru: 'значимых решений не было', zh: '没有实质决策' },
  headline: (share: string, count: string) => ({
    en: `Judgement ${share}: ${count}`,
    ru: `Точность ${share}: ${count}`,
    zh: `判断力 ${share}：${count}`,
  }),
  noHeadline: {
    en: 'No real decisions to judge',
    ru: 'Значимых решений не было',
    zh: '没有可评判的实质决策',
  },
});

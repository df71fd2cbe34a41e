import { messages } from '../../i18n/index.ts';

export const t = messages({
  title: { en: 'Best strategy', ru: 'Лучшая стратегия', zh: '最佳策略' },
  lead: {
    en: 'What perfect play does in every position, and by how much it is better.',
    ru: 'Что делает идеальный игрок в каждой позиции и насколько это лучше.',
    zh: '完美玩家在每种局面下怎么做，以及好多少。',
  },
  game: { en: 'Game', ru: 'Игра', zh: '游戏' },
  map: { en: 'The best move', ru: 'Лучший ход', zh: '最佳选择' },
  closer: { en: 'A closer look', ru: 'Подробнее', zh: '细看' },
  figures: { en: 'The figures', ru: 'Числа', zh: '具体数字' },
  risk: { en: 'Risk', ru: 'Риск', zh: '风险' },
  onlyMixed: { en: 'Only where it mixes', ru: 'Только где ходы чередуются', zh: '只看混合的局面' },
  mixed: (move: string) => ({
    en: `Mix: “${move}” so many times in 10`,
    ru: `Чередовать: «${move}» столько раз из 10`,
    zh: `混合：每 10 次中“${move}”的次数`,
  }),
});

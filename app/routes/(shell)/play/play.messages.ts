import { messages } from '$lib/i18n/index.ts';

export const t = messages({
  title: { en: 'Play', ru: 'Играть', zh: '游戏' },
  running: { en: 'Games under way', ru: 'Идущие партии', zh: '进行中的对局' },
  none: { en: 'No game just now', ru: 'Сейчас партий нет', zh: '目前没有对局' },
  noneHint: {
    en: 'When your teacher starts one, it opens here by itself.',
    ru: 'Когда преподаватель начнёт партию, она откроется здесь сама.',
    zh: '教师发起对局后，它会在这里自动打开。',
  },
  newGame: { en: 'New game', ru: 'Новая партия', zh: '新对局' },
  writeStrategy: { en: 'Write a strategy', ru: 'Своя стратегия', zh: '编写策略' },
  practise: { en: 'Practise', ru: 'Тренировка', zh: '练习' },
  practiseGame: (game: string) => ({
    en: `Practise: ${game}`,
    ru: `Тренировка: ${game}`,
    zh: `练习：${game}`,
  }),
});

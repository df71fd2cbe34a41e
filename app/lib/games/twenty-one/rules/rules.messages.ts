import { messages } from '$lib/i18n/index.ts';

export const t = messages({
  warning: {
    en: 'This is not blackjack: you take turns, an ace has only one value, and nobody sees the other’s cards.',
    ru: 'Это не блэкджек: игроки ходят по очереди, у туза только одно значение, а чужих карт никто не видит.',
    zh: '这不是赌场里的黑杰克：双方轮流行动，A 只有一种点数，谁也看不到对方的牌。',
  },
  openWarning: {
    en: 'This is not blackjack: you take turns, and an ace has only one value. Both hands lie face up.',
    ru: 'Это не блэкджек: игроки ходят по очереди, а у туза только одно значение. Карты обоих открыты.',
    zh: '这不是赌场里的黑杰克：双方轮流行动，A 只有一种点数。双方的牌都是明牌。',
  },
  turns: {
    en: 'Both start at 0. In turn, you take a card or stand. Against a teacher, the student begins.',
    ru: 'Оба начинают с нуля. Ходят по очереди: взять карту или остановиться. Против преподавателя начинает студент.',
    zh: '双方从 0 点开始，轮流要牌或停牌。与教师对局时，学生先行。',
  },
  cards: (lowest: number, highest: number) => ({
    en: `A card adds ${lowest} to ${highest} points.`,
    ru: `Карта добавляет очки: от ${lowest} до ${highest}.`,
    zh: `每张牌加 ${lowest} 至 ${highest} 点。`,
  }),
  pack: (court: number, ace: number) => ({
    en: `From a real pack, jack, queen and king are ${court}, and the ace is ${ace}.`,
    ru: `В настоящей колоде валет, дама и король стоят ${court}, туз — ${ace}.`,
    zh: `使用实体牌时，J、Q、K 为 ${court} 点，A 为 ${ace} 点。`,
  }),
  standing: {
    en: 'Once you stand, your sum is fixed, and the other player goes on alone.',
    ru: 'Если вы остановились, ваша сумма больше не меняется, а соперник продолжает один.',
    zh: '停牌后点数固定，对方可独自继续。',
  },
  limit: (limit: number) => ({
    en: `Over ${limit} loses at once. Exactly ${limit} wins nothing by itself: you still have to stand.`,
    ru: `Больше ${limit} — сразу проигрыш. Ровно ${limit} само по себе не выигрывает: нужно ещё остановиться.`,
    zh: `超过 ${limit} 点立即判负。正好 ${limit} 点不会自动获胜，仍需停牌。`,
  }),
  end: {
    en: 'When both have stood, the higher sum wins.',
    ru: 'Когда остановились оба, побеждает большая сумма.',
    zh: '双方都停牌后，点数高者获胜。',
  },
  REPLAY: {
    en: 'Equal sums are shown, and a new hand starts from 0.',
    ru: 'При равенстве карты открывают и начинают новую раздачу с нуля.',
    zh: '点数相同则亮牌，并从 0 点开始新的一手。',
  },
  FIRST_WINS: {
    en: 'With equal sums, whoever moved first wins.',
    ru: 'При равенстве побеждает тот, кто ходил первым.',
    zh: '点数相同则先手获胜。',
  },
  SECOND_WINS: {
    en: 'With equal sums, whoever moved second wins.',
    ru: 'При равенстве побеждает тот, кто ходил вторым.',
    zh: '点数相同则后手获胜。',
  },
  leaving: { en: 'Leaving loses the game.', ru: 'Выход из партии — это проигрыш.', zh: '中途退出判负。' },
});

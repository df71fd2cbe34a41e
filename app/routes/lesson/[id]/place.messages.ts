import { messages, pluralEn } from '$lib/i18n/index.ts';

export const t = messages({
  youAreIn: (name: string) => ({
    en: `You are in, ${name}`,
    ru: `${name}, вы на занятии`,
    zh: `${name}，你已加入`,
  }),
  startsByItself: {
    en: 'Your game will open here by itself.',
    ru: 'Партия откроется здесь сама.',
    zh: '对局会自动在这里打开。',
  },
  findingSeat: { en: 'Finding you a seat…', ru: 'Ищем для вас место…', zh: '正在为你安排座位…' },
  nextComing: {
    en: 'Your next game is on its way…',
    ru: 'Следующая партия вот-вот начнётся…',
    zh: '下一局即将开始…',
  },
  allPlayed: {
    en: 'You have played all your games',
    ru: 'Вы сыграли все свои партии',
    zh: '你的对局已全部完成',
  },
  othersPlaying: { en: 'Others are still playing.', ru: 'Остальные ещё играют.', zh: '其他人还在对局中。' },
  pausedHint: {
    en: 'The teacher has paused the round.',
    ru: 'Преподаватель приостановил раунд.',
    zh: '教师暂停了本轮。',
  },
  youWon: (wins: number, games: number) => ({
    en: `You won ${wins} of ${games}.`,
    ru: `Ваших побед: ${wins} из ${games}.`,
    zh: `你在 ${games} 局中赢了 ${wins} 局。`,
  }),
  playedAlone: (games: number) => ({
    en: `You played ${pluralEn(games, 'game', 'games')} alone.`,
    ru: `Сыграно партий в одиночку: ${games}.`,
    zh: `你独自完成了 ${games} 局。`,
  }),
  noneFinished: {
    en: 'No game of yours was played to its end.',
    ru: 'Ни одна ваша партия не доиграна.',
    zh: '你没有下完的对局。',
  },
  thanks: { en: 'Thank you for playing.', ru: 'Спасибо за игру.', zh: '感谢参与。' },
  dealing: { en: 'You deal in this round', ru: 'В этом раунде вы сдаёте', zh: '本轮由你发牌' },
  toPad: { en: 'Open the dealer’s pad', ru: 'Открыть панель сдающего', zh: '打开发牌面板' },
  gameOf: (number: number, count: number) => ({
    en: `Game ${number} of ${count}`,
    ru: `Партия ${number} из ${count}`,
    zh: `第 ${number} / ${count} 局`,
  }),
  nextGame: { en: 'Next game', ru: 'Следующая партия', zh: '下一局' },
  goOn: { en: 'Continue', ru: 'Дальше', zh: '继续' },
  catchUp: { en: 'Catch up', ru: 'Догнать', zh: '跳到最新' },
  missed: (games: number, wins: number) => ({
    en: `${pluralEn(games, 'more game has', 'more games have')} ended since. You won ${wins}.`,
    ru: `С тех пор сыграно ещё партий: ${games}. Ваших побед: ${wins}.`,
    zh: `此后又结束了 ${games} 局，你赢了 ${wins} 局。`,
  }),
  nextWaits: {
    en: 'Your next game is waiting for your move.',
    ru: 'В следующей партии уже ждут вашего хода.',
    zh: '下一局正在等你行动。',
  },
  stay: { en: 'Stay here', ru: 'Остаться', zh: '留在这里' },
  goesOnIn: (seconds: number) => ({
    en: `Moving on in ${seconds} s`,
    ru: `Переход через ${seconds} с`,
    zh: `${seconds} 秒后继续`,
  }),
  rules: (game: string) => ({ en: `How to play: ${game}`, ru: `Как играть: ${game}`, zh: `玩法：${game}` }),
  home: { en: 'Home', ru: 'На главную', zh: '首页' },
});

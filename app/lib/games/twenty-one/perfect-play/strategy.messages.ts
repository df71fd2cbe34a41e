import { messages, pluralEn, pluralRu } from '$lib/i18n/index.ts';

export const t = messages({
  cards: { en: 'Cards', ru: 'Карты', zh: '牌' },
  random: { en: 'Random', ru: 'Случайные', zh: '随机' },
  randomHint: (lowest: number, highest: number) => ({
    en: `Each of ${lowest} to ${highest} is equally likely.`,
    ru: `Числа от ${lowest} до ${highest} равновероятны.`,
    zh: `${lowest} 至 ${highest} 点机会均等。`,
  }),
  dealer: { en: 'A dealer’s pack', ru: 'Колода сдающего', zh: '发牌员的整副牌' },
  dealerHint: {
    en: 'A 10 four times in nine, drawn with replacement.',
    ru: '10 очков в четырёх случаях из девяти, с возвращением.',
    zh: '九分之四为 10 点，抽后放回。',
  },
  offPath: {
    en: 'Also positions that follow a blunder',
    ru: 'Также позиции после грубой ошибки',
    zh: '也显示失误之后的局面',
  },
  offPathHint: {
    en: 'Such a move tells nothing about the opponent’s cards.',
    ru: 'Такой ход ничего не говорит о картах соперника.',
    zh: '这样的行动不会透露对手的牌。',
  },
  firstWins: (percent: string) => ({
    en: `Between two perfect players, the first wins ${percent} of games.`,
    ru: `Из двух идеальных игроков первый выигрывает ${percent} партий.`,
    zh: `两名完美玩家对局时，先手胜率为 ${percent}。`,
  }),
  sum: { en: 'Sum', ru: 'Сумма', zh: '点数' },
  position: { en: 'Position', ru: 'Позиция', zh: '局面' },
  openRow: (first: boolean, theirs: number, stood: boolean) => ({
    en: `${first ? 'First' : 'Second'}: opponent ${stood ? 'has stood on' : 'has'} ${theirs}`,
    ru: `${first ? 'Первый' : 'Второй'}: у соперника ${theirs}${stood ? ', он не берёт' : ''}`,
    zh: `${first ? '先手' : '后手'}：对手 ${theirs} 点${stood ? '，已停牌' : ''}`,
  }),
  row: (first: boolean, own: number, theirs: number, stood: boolean) => ({
    en: `${first ? 'First' : 'Second'}: ${pluralEn(own, 'card', 'cards')} against ${theirs}${stood ? ', opponent has stood' : ''}`,
    ru: `${first ? 'Первый' : 'Второй'}: ${pluralRu(own, 'карта', 'карты', 'карт')} против ${theirs}${stood ? ', соперник не берёт' : ''}`,
    zh: `${first ? '先手' : '后手'}：${own} 张对 ${theirs} 张${stood ? '，对手已停牌' : ''}`,
  }),
});

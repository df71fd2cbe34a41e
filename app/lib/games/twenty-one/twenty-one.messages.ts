import { messages, pluralEn, pluralRu } from '$lib/i18n/index.ts';

export const t = messages({
  take: { en: 'Take a card', ru: 'Взять карту', zh: '要牌' },
  stand: { en: 'Stand', ru: 'Хватит', zh: '停牌' },
  standing: { en: 'Stood', ru: 'Хватит', zh: '已停牌' },
  sum: { en: 'Sum', ru: 'Сумма', zh: '点数' },
  hidden: { en: 'hidden', ru: 'скрыта', zh: '保密' },
  handOf: (name: string) => ({ en: `Hand: ${name}`, ru: `Карты: ${name}`, zh: `${name}的手牌` }),
  noCards: { en: 'no cards', ru: 'карт нет', zh: '没有牌' },
  faceDown: (count: number) => ({
    en: `${pluralEn(count, 'card', 'cards')} face down`,
    ru: `${pluralRu(count, 'карта', 'карты', 'карт')} рубашкой вверх`,
    zh: `${count} 张暗牌`,
  }),
  outOfTime: { en: 'Out of time', ru: 'Время вышло', zh: '超时' },
  stoodByClock: (name: string) => ({
    en: `${name} ran out of time, which counts as standing.`,
    ru: `${name}: время вышло, засчитано «Хватит».`,
    zh: `${name}超时，按停牌处理。`,
  }),
  J: { en: 'Jack', ru: 'Валет', zh: 'J' },
  Q: { en: 'Queen', ru: 'Дама', zh: 'Q' },
  K: { en: 'King', ru: 'Король', zh: 'K' },
  A: { en: 'Ace', ru: 'Туз', zh: 'A' },
  goOnAlone: {
    en: 'Your opponent has stood. You go on alone.',
    ru: 'Соперник остановился. Дальше ходите только вы.',
    zh: '对手已停牌，你可以继续行动。',
  },
  newHand: {
    en: 'A tie! Both start again from 0.',
    ru: 'Ничья! Оба начинают заново с нуля.',
    zh: '平局！双方从 0 点重新开始。',
  },
  tie: (count: number, score: number) => ({
    en: `Hand ${count} was a tie at ${score}`,
    ru: `Раздача ${count}: ничья, у обоих ${score}`,
    zh: `第 ${count} 手平局，双方均为 ${score} 点`,
  }),
  higherSum: (high: number, low: number) => ({
    en: `${high} beats ${low}.`,
    ru: `${high} больше, чем ${low}.`,
    zh: `${high} 点胜 ${low} 点。`,
  }),
  leaveWarning: {
    en: 'Whoever leaves loses the game.',
    ru: 'Тот, кто выходит, проигрывает.',
    zh: '退出即判负。',
  },
  process: { en: 'Process diagram', ru: 'Схема процесса', zh: '流程图' },
  stands: (name: string) => ({ en: `${name} stands.`, ru: `${name} останавливается.`, zh: `${name}停牌。` }),
  asks: (name: string) => ({
    en: `${name} asks for a card.`,
    ru: `${name} просит карту.`,
    zh: `${name}要牌。`,
  }),
  gets: (name: string, card: number, sum: number) => ({
    en: `${name} gets ${card}, making ${sum}.`,
    ru: `${name} получает ${card}, в сумме ${sum}.`,
    zh: `${name}得到 ${card} 点，共 ${sum} 点。`,
  }),
  bust: (limit: number) => ({ en: `Over ${limit}`, ru: 'Перебор', zh: '爆牌' }),
  cardCount: (count: number) => ({
    en: pluralEn(count, 'card', 'cards'),
    ru: pluralRu(count, 'карта', 'карты', 'карт'),
    zh: `${count} 张`,
  }),
  mustStand: (limit: number) => ({
    en: `${limit} does not win by itself: stand to keep it.`,
    ru: `${limit} само не выигрывает: скажите «Хватит».`,
    zh: `${limit} 点不会自动获胜，请停牌。`,
  }),
  wentOver: (name: string, limit: number, score: number) => ({
    en: `${name} went over ${limit} with ${score}.`,
    ru: `${name}: перебор, ${score}.`,
    zh: `${name}以 ${score} 点爆牌。`,
  }),
  wonTie: (score: number, first: boolean) => ({
    en: `Both have ${score}, and a tie goes to the ${first ? 'first' : 'second'} player.`,
    ru: `У обоих ${score}, а при ничьей побеждает ${first ? 'первый' : 'второй'}.`,
    zh: `双方均为 ${score} 点，平局${first ? '先手' : '后手'}获胜。`,
  }),
  tooManyTies: {
    en: 'Too many ties have ended the game.',
    ru: 'Слишком много ничьих: партия завершена.',
    zh: '平局次数过多，对局结束。',
  },
});

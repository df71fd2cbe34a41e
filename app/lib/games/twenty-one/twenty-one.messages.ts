import { messages, pluralEn, pluralRu } from '$lib/i18n/index.ts';

export const t = messages({
  take: { en: 'Take a card', ru: 'Взять карту', zh: '要牌' },
  stand: { en: 'Stand', ru: 'Хватит', zh: '停牌' },
  standing: { en: 'Stood', ru: 'Хватит', zh: '已停牌' },
  bust: { en: 'Over 21', ru: 'Перебор', zh: '爆牌' },
  sum: { en: 'Sum', ru: 'Сумма', zh: '点数' },
  hidden: { en: 'hidden', ru: 'скрыта', zh: '保密' },
  handOf: (name: string) => ({ en: `Hand: ${name}`, ru: `Карты: ${name}`, zh: `${name}的手牌` }),
  noCards: { en: 'no cards', ru: 'карт нет', zh: '没有牌' },
  faceDown: (count: number) => ({
    en: `${pluralEn(count, 'card', 'cards')} face down`,
    ru: `${pluralRu(count, 'карта', 'карты', 'карт')} рубашкой вверх`,
    zh: `${count} 张暗牌`,
  }),
  awaitingDealer: { en: 'Waiting for the dealer', ru: 'Ждём сдающего', zh: '等待发牌员' },
  cardFor: (name: string) => ({
    en: `A card for ${name}`,
    ru: `Карту ждёт ${name}`,
    zh: `给${name}发一张牌`,
  }),
  mustStand: {
    en: '21 does not win by itself: stand to keep it.',
    ru: '21 само не выигрывает: скажите «Хватит».',
    zh: '21 点不会自动获胜，请停牌。',
  },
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
  wentOver: (name: string, score: number) => ({
    en: `${name} went over 21 with ${score}.`,
    ru: `${name}: перебор, ${score}.`,
    zh: `${name}以 ${score} 点爆牌。`,
  }),
  higherSum: (high: number, low: number) => ({
    en: `${high} beats ${low}.`,
    ru: `${high} больше, чем ${low}.`,
    zh: `${high} 点胜 ${low} 点。`,
  }),
  tooManyTies: {
    en: 'The hundredth tie ends the game.',
    ru: 'Сотая ничья завершает партию.',
    zh: '第一百次平局，对局结束。',
  },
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
});

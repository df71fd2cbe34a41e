import type { Reasons } from '$lib/i18n/index.ts';

export const reasons: Reasons = {
  SELF_PLAY: {
    en: 'You cannot play against yourself.',
    ru: 'Нельзя играть против себя.',
    zh: '不能与自己对局。',
  },
  NOT_A_STUDENT: {
    en: 'That person is not a member of Students.',
    ru: 'Этот человек не входит в группу «Студенты».',
    zh: '此人不在“学生”组中。',
  },
  COURT_POINTS: {
    en: 'A jack, queen or king is worth 10.',
    ru: 'Валет, дама и король дают по 10 очков.',
    zh: 'J、Q、K 都是 10 点。',
  },
  CARD_POINTS: {
    en: 'No card of the pack is worth that.',
    ru: 'Карты с таким числом очков в колоде нет.',
    zh: '牌堆里没有这个点数的牌。',
  },
  CARD_AWAITED: {
    en: 'The dealer has yet to enter the card.',
    ru: 'Сдающий ещё не ввёл карту.',
    zh: '发牌员尚未录入这张牌。',
  },
  NO_CARD_AWAITED: {
    en: 'Nobody is waiting for a card in this game.',
    ru: 'В этой партии никто не ждёт карту.',
    zh: '本局没有人在等牌。',
  },
  HAND_OVER: {
    en: 'No hand is still open after these moves.',
    ru: 'После таких ходов раздача уже закончена.',
    zh: '这些行动之后，这一手已经结束。',
  },
  SUM_OUT_OF_RANGE: ({ min, max }) => ({
    en: `After these moves the sum is from ${min} to ${max}.`,
    ru: `После таких ходов сумма — от ${min} до ${max}.`,
    zh: `这些行动之后，点数应在 ${min} 至 ${max} 之间。`,
  }),
};

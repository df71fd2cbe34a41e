import type { Reasons } from '$lib/i18n/index.ts';

export const reasons: Reasons = {
  NOTHING_TO_BANK: {
    en: 'Throw first: there is nothing to bank.',
    ru: 'Сначала бросьте кости: записывать пока нечего.',
    zh: '请先掷骰，现在没有可存的分数。',
  },
  MUST_PLAY: {
    en: 'Only a teacher may start a game that they do not play in.',
    ru: 'Начать партию без своего участия может только преподаватель.',
    zh: '只有教师可以发起自己不参加的对局。',
  },
  SEATED_TWICE: {
    en: 'Each person can have one seat only.',
    ru: 'Каждый может занять только одно место.',
    zh: '每人只能占一个座位。',
  },
  SAME_SEAT_NAME: {
    en: 'Give each player a different name.',
    ru: 'Дайте игрокам разные имена.',
    zh: '请为每位玩家取不同的名字。',
  },
};

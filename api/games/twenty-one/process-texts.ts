import type { Translation } from '../../platform/language.ts';

export const TEXTS = {
  name: { en: 'Twenty-one', ru: 'Двадцать одно', zh: '二十一点' },
  student: { en: 'Student', ru: 'Студент', zh: '学生' },
  teacher: { en: 'Teacher', ru: 'Преподаватель', zh: '教师' },
  dealer: { en: 'Dealer', ru: 'Сдающий', zh: '发牌员' },
  system: { en: 'System', ru: 'Система', zh: '系统' },
  wanted: { en: 'Game wanted', ru: 'Нужна партия', zh: '准备对局' },
  start: { en: 'Start the game', ru: 'Начать партию', zh: '开始对局' },
  pass: { en: 'Give the turn', ru: 'Передать ход', zh: '分配回合' },
  whose: { en: 'Whose turn?', ru: 'Чей ход?', zh: '轮到谁？' },
  choose: { en: 'Take or stand', ru: 'Взять или хватит', zh: '要牌或停牌' },
  which: { en: 'Wants a card?', ru: 'Нужна карта?', zh: '需要牌吗？' },
  enter: { en: 'Enter a card', ru: 'Ввести карту', zh: '录入一张牌' },
  draw: { en: 'Draw a card', ru: 'Вытянуть карту', zh: '抽一张牌' },
  enterOpen: { en: 'Enter it face up', ru: 'Ввести в открытую', zh: '录入明牌' },
  drawOpen: { en: 'Draw it face up', ru: 'Вытянуть в открытую', zh: '抽一张明牌' },
  both: { en: 'Both stood?', ru: 'Обоим хватит?', zh: '都已停牌？' },
  FIRST_WINS: { en: 'First wins ties', ru: 'Ничья — первому', zh: '平局先手胜' },
  SECOND_WINS: { en: 'Second wins ties', ru: 'Ничья — второму', zh: '平局后手胜' },
  equal: { en: 'Equal sums?', ru: 'Суммы равны?', zh: '点数相同？' },
  end: { en: 'End the game', ru: 'Завершить партию', zh: '结束对局' },
  read: { en: 'Read the result', ru: 'Прочитать итог', zh: '查看结果' },
  known: { en: 'Result known', ru: 'Итог известен', zh: '已知结果' },
  first: { en: 'first seat', ru: 'первого', zh: '先手' },
  second: { en: 'second seat', ru: 'второго', zh: '后手' },
  yes: { en: 'yes', ru: 'да', zh: '是' },
  no: { en: 'no', ru: 'нет', zh: '否' },
} satisfies Record<string, Translation>;

export const overText = (limit: number): Translation => ({
  en: `Over ${limit}?`,
  ru: `Больше ${limit}?`,
  zh: `超过 ${limit}？`,
});

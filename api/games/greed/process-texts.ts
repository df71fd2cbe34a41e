import type { Translation } from '../../platform/language.ts';

export const TEXTS = {
  name: { en: 'Greed', ru: 'Жадность', zh: '贪心骰' },
  player: { en: 'Player', ru: 'Игрок', zh: '玩家' },
  system: { en: 'System', ru: 'Система', zh: '系统' },
  wanted: { en: 'Game wanted', ru: 'Нужна партия', zh: '准备对局' },
  start: { en: 'Start the game', ru: 'Начать партию', zh: '开始对局' },
  pass: { en: 'Give the turn', ru: 'Передать ход', zh: '分配回合' },
  throw: { en: 'Throw the dice', ru: 'Бросить кости', zh: '掷骰子' },
  counts: { en: 'Enough to score?', ru: 'Бросок засчитан?', zh: '能否计分？' },
  aside: { en: 'Set dice aside', ru: 'Отложить кости', zh: '留出得分骰' },
  left: { en: 'Dice left?', ru: 'Кости остались?', zh: '还有骰子？' },
  risk: { en: 'Throw again?', ru: 'Бросать ещё?', zh: '继续掷？' },
  bank: { en: 'Bank', ru: 'Записать', zh: '存分' },
  add: { en: 'Add to the total', ru: 'Прибавить к счёту', zh: '计入总分' },
  end: { en: 'End the game', ru: 'Завершить партию', zh: '结束对局' },
  over: { en: 'Game over', ru: 'Партия окончена', zh: '对局结束' },
  yes: { en: 'yes', ru: 'да', zh: '是' },
  no: { en: 'no', ru: 'нет', zh: '否' },
} satisfies Record<string, Translation>;

export const reachedText = (goal: number): Translation => ({
  en: `Reached ${goal}?`,
  ru: `Набрано ${goal}?`,
  zh: `达到 ${goal} 分？`,
});

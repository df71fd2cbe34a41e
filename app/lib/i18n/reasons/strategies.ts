import type { Translation } from '../messages.ts';
import type { Blanks, Reasons } from '../refusals.ts';

/** Puts the line before the cause, where the refusal names one. */
const inLine =
  (cause: (blanks: Blanks) => Translation) =>
  (blanks: Blanks): Translation => {
    const { en, ru, zh } = cause(blanks);
    const { line } = blanks;
    return line
      ? { en: `Line ${line}. ${en}`, ru: `Строка ${line}. ${ru}`, zh: `第 ${line} 条：${zh}` }
      : { en, ru, zh };
  };

export const reasons: Reasons = {
  NO_STRATEGIES: {
    en: 'Strategies cannot be written for this game.',
    ru: 'Для этой игры нельзя написать стратегию.',
    zh: '这种游戏不能编写策略。',
  },
  TOO_MANY_LINES: ({ max }) => ({
    en: `A strategy has at most ${max} lines.`,
    ru: `В стратегии не больше ${max} строк.`,
    zh: `一个策略最多 ${max} 条。`,
  }),
  TOO_MANY_CONDITIONS: inLine(({ max }) => ({
    en: `There may be at most ${max} conditions.`,
    ru: `Условий может быть не больше ${max}.`,
    zh: `最多只能有 ${max} 个条件。`,
  })),
  CHANCE_OUT_OF_RANGE: inLine(() => ({
    en: 'The chance must be from 0 to 1.',
    ru: 'Вероятность должна быть от 0 до 1.',
    zh: '概率必须在 0 到 1 之间。',
  })),
  NO_SUCH_FACT: inLine(({ fact }) => ({
    en: `This game has no fact “${fact}”.`,
    ru: `В этой игре нет величины «${fact}».`,
    zh: `这种游戏没有“${fact}”这一项。`,
  })),
  FACT_HIDDEN: inLine(() => ({
    en: 'It asks about something that these rules hide from the player.',
    ru: 'В условии есть то, что по этим правилам скрыто от игрока.',
    zh: '条件里用到了这套规则下玩家看不到的信息。',
  })),
  BOUNDS_CROSSED: inLine(({ min, max }) => ({
    en: `Nothing is at least ${min} and at most ${max}.`,
    ru: `Число не может быть не меньше ${min} и не больше ${max} сразу.`,
    zh: `没有哪个数既不小于 ${min} 又不大于 ${max}。`,
  })),
  GOAL_TOO_FAR: ({ max }) => ({
    en: `Strategies can be written only for a goal of at most ${max}.`,
    ru: `Стратегию можно написать только для цели не больше ${max}.`,
    zh: `只有目标不超过 ${max} 分时才能编写策略。`,
  }),
  MATCHES_FAILED: {
    en: 'The matches could not be worked out. Try again shortly.',
    ru: 'Не удалось рассчитать матчи. Повторите чуть позже.',
    zh: '未能算出对局结果，请稍后重试。',
  },
  ONLY_WATCHING: {
    en: 'A written strategy plays this game to its end.',
    ru: 'Эту партию до конца играет написанная стратегия.',
    zh: '这一局由编写的策略一直下到结束。',
  },
};

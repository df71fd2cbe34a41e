import type { Reasons } from '../refusals.ts';

export const reasons: Reasons = {
  NO_SUCH_QUESTION: {
    en: 'There is no such question. The teacher may have withdrawn it.',
    ru: 'Такого вопроса нет. Возможно, преподаватель его отозвал.',
    zh: '没有这个问题，可能已被教师撤回。',
  },
  QUESTION_OVER: {
    en: 'Too late: this question takes no more answers.',
    ru: 'Поздно: ответы на этот вопрос больше не принимаются.',
    zh: '来不及了：这个问题已停止作答。',
  },
  NOT_ASKED: {
    en: 'Only those who have joined the lesson can answer.',
    ru: 'Отвечать могут только участники занятия.',
    zh: '只有加入这节课的人才能作答。',
  },
  TOO_MANY_QUESTIONS: ({ max }) => ({
    en: `A lesson has ${max} questions at most. Open another lesson.`,
    ru: `Вопросов на занятии — не больше ${max}. Откройте новое занятие.`,
    zh: `一节课最多 ${max} 个问题。请另开一节课。`,
  }),
  CHOICE_COUNT: ({ min, max }) => ({
    en: `Give from ${min} to ${max} choices.`,
    ru: `Вариантов должно быть от ${min} до ${max}.`,
    zh: `请给出 ${min} 到 ${max} 个选项。`,
  }),
  CHOICE_TWICE: ({ choice }) => ({
    en: `The choice “${choice}” is there twice.`,
    ru: `Вариант «${choice}» повторяется.`,
    zh: `选项“${choice}”重复了。`,
  }),
  NO_SUCH_CHOICE: { en: 'There is no such choice.', ru: 'Такого варианта нет.', zh: '没有这个选项。' },
  CHOICES_AND_RANGE: {
    en: 'A question has either choices or a range and a unit.',
    ru: 'У вопроса бывают либо варианты, либо диапазон и единица.',
    zh: '一个问题要么有选项，要么有范围和单位。',
  },
  NUMBER_TOO_LARGE: {
    en: 'That number is too large. The limit is a billion.',
    ru: 'Слишком большое число. Предел — миллиард.',
    zh: '数字太大，上限是十亿。',
  },
  EMPTY_RANGE: {
    en: 'The lowest number must be below the highest.',
    ru: 'Наименьшее число должно быть меньше наибольшего.',
    zh: '最小值必须小于最大值。',
  },
  BAD_STEP: {
    en: 'The step must be above zero, and no wider than the range.',
    ru: 'Шаг должен быть больше нуля и не шире диапазона.',
    zh: '步长必须大于零，且不能超过范围。',
  },
  ANSWER_OFF_STEP: ({ step, from }) => ({
    en: `Answers go in steps of ${step}, counted from ${from}.`,
    ru: `Ответы идут с шагом ${step}, считая от ${from}.`,
    zh: `答案须从 ${from} 起，以 ${step} 为步长。`,
  }),
  PREDICTION_HAS_RANGE: {
    en: 'A prediction takes no choices, range or unit: its game gives them.',
    ru: 'Прогнозу не нужны варианты, диапазон и единица: их задаёт игра.',
    zh: '预测题不需要选项、范围或单位，这些由游戏决定。',
  },
  NO_SUCH_PREDICTION: {
    en: 'This game has no such prediction.',
    ru: 'В этой игре такого прогноза нет.',
    zh: '这个游戏没有这种预测。',
  },
  NO_ROUND_TO_PREDICT: {
    en: 'The lesson has no such round.',
    ru: 'На занятии нет такого раунда.',
    zh: '这节课没有这一轮。',
  },
  ROUND_AND_GAME: {
    en: 'A prediction is about a given round or about the next round of a game, not both.',
    ru: 'Прогноз относится либо к указанному раунду, либо к следующему раунду игры.',
    zh: '预测只能针对指定的一轮，或某个游戏的下一轮，二者择一。',
  },
};

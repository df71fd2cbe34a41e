import { messages } from '../../i18n/index.ts';

export const t = messages({
  kind: { en: 'Kind of answer', ru: 'Вид ответа', zh: '作答方式' },
  aChoice: { en: 'Choice', ru: 'Выбор', zh: '选项' },
  aNumber: { en: 'Number', ru: 'Число', zh: '数字' },
  aPrediction: { en: 'Prediction', ru: 'Прогноз', zh: '预测' },
  choice: (letter: string) => ({ en: `Choice ${letter}`, ru: `Вариант ${letter}`, zh: `选项 ${letter}` }),
  addChoice: { en: 'Add a choice', ru: 'Добавить вариант', zh: '添加选项' },
  removeChoice: (letter: string) => ({
    en: `Remove choice ${letter}`,
    ru: `Убрать вариант ${letter}`,
    zh: `删除选项 ${letter}`,
  }),
  yesOrNo: { en: 'Yes or no', ru: 'Да или нет', zh: '是或否' },
  yes: { en: 'Yes', ru: 'Да', zh: '是' },
  no: { en: 'No', ru: 'Нет', zh: '否' },
  min: { en: 'From', ru: 'От', zh: '最小值' },
  max: { en: 'To', ru: 'До', zh: '最大值' },
  step: { en: 'Step', ru: 'Шаг', zh: '步长' },
  unit: { en: 'Unit', ru: 'Единица', zh: '单位' },
  optional: {
    en: 'All four are optional. With both ends set, phones get a slider too.',
    ru: 'Все четыре поля необязательны. Если заданы оба конца, на телефонах будет и ползунок.',
    zh: '四项均可不填。同时设定最小值和最大值时，手机上还会出现滑块。',
  },
  predict: { en: 'What to predict', ru: 'Что предсказываем', zh: '预测内容' },
  predictHint: {
    en: 'The debrief sets their answers beside what they did and what best play does.',
    ru: 'На разборе ответы встанут рядом с игрой группы и лучшей игрой.',
    zh: '复盘时会把预测与全班的实际表现、最佳策略放在一起比较。',
  },
  about: { en: 'About', ru: 'О каком раунде', zh: '针对' },
  nextRound: (game: string) => ({
    en: `The next round: ${game}`,
    ru: `Следующий раунд: ${game}`,
    zh: `下一轮：${game}`,
  }),
  send: { en: 'Ask the class', ru: 'Спросить группу', zh: '向全班提问' },

  THRESHOLD: { en: 'Where to stop', ru: 'Где остановиться', zh: '何时收手' },
  FIRST_SEAT_WINS: { en: 'The first seat’s wins', ru: 'Победы первого игрока', zh: '先手的胜率' },
  JUDGEMENT: { en: 'Our judgement', ru: 'Доля верных решений', zh: '我们的判断力' },
  askFirstSeat: {
    en: 'How often will the first seat win?',
    ru: 'Как часто будет побеждать тот, кто ходит первым?',
    zh: '先手获胜的比例会是多少？',
  },
  askJudgement: {
    en: 'What share of our real decisions will be the best move?',
    ru: 'В какой доле значимых решений мы выберем лучший ход?',
    zh: '我们的实质决策中，会有多大比例是最佳选择？',
  },
});

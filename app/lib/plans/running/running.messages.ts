import { messages } from '../../i18n/index.ts';

export const t = messages({
  controls: { en: 'The plan’s controls', ru: 'Управление планом', zh: '教案控制' },
  begin: { en: 'Begin the plan', ru: 'Начать по плану', zh: '开始教案' },
  next: { en: 'Next', ru: 'Дальше', zh: '下一页' },
  nextIs: (kind: string) => ({
    en: `Next: ${kind}`,
    ru: `Дальше: ${kind.toLowerCase()}`,
    zh: `下一步：${kind}`,
  }),
  finish: { en: 'Finish the plan', ru: 'Завершить план', zh: '结束教案' },
  back: { en: 'Go back', ru: 'Вернуться назад', zh: '后退' },
  skip: { en: 'Skip this step', ru: 'Пропустить шаг', zh: '跳过此步' },
  repeat: { en: 'Repeat this step', ru: 'Повторить шаг', zh: '重做此步' },
  improvise: { en: 'Improvise', ru: 'Отойти от плана', zh: '即兴发挥' },
  resume: { en: 'Back to the plan', ru: 'Вернуться к плану', zh: '回到教案' },
  more: {
    en: 'Skip, repeat or improvise',
    ru: 'Пропустить, повторить или отойти от плана',
    zh: '跳过、重做或即兴发挥',
  },
  pressAgain: (action: string) => ({
    en: `${action}? Press again`,
    ru: `${action}? Нажмите ещё раз`,
    zh: `${action}？请再按一次`,
  }),
  underWay: { en: 'This step is under way', ru: 'Этот шаг ещё идёт', zh: '这个步骤正在进行' },
  stepOf: (number: number, count: number) => ({
    en: `Step ${number} of ${count}`,
    ru: `Шаг ${number} из ${count}`,
    zh: `第 ${number} 步，共 ${count} 步`,
  }),
  thanks: { en: 'Thank you for playing', ru: 'Спасибо за игру', zh: '感谢参与' },
});

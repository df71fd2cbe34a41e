import { messages } from '../../i18n/index.ts';

export const t = messages({
  follow: { en: 'Follow a plan', ru: 'Провести по плану', zh: '使用教案' },
  stop: { en: 'Take the plan out', ru: 'Убрать план', zh: '停用教案' },
  stopTitle: {
    en: 'Take the plan out of this lesson?',
    ru: 'Убрать план из этого занятия?',
    zh: '要在这节课停用教案吗？',
  },
  stopBody: {
    en: 'The lesson goes on, with all its rounds and answers. Its place in the plan is forgotten.',
    ru: 'Занятие продолжится со всеми раундами и ответами. Место в плане будет забыто.',
    zh: '课程会继续，各轮和回答都会保留，但教案的进度会被清除。',
  },
  save: { en: 'Save as a plan', ru: 'Сохранить как план', zh: '存为教案' },
  showNotes: { en: 'Show my notes', ru: 'Показывать заметки', zh: '显示备注' },
  notBegun: {
    en: 'When the class has joined, open the projector. The → key, the space bar or a clicker then runs each step. Your notes appear only here.',
    ru: 'Когда класс войдёт, откройте проектор. Каждый шаг запускается клавишей →, пробелом или кликером. Заметки видны только здесь.',
    zh: '学生加入后，打开投影页面，用 → 键、空格键或翻页笔逐步进行。你的备注只会显示在这里。',
  },
  over: { en: 'The plan is finished.', ru: 'План завершён.', zh: '教案已完成。' },
  aside: {
    en: 'You are improvising. The plan waits at this step.',
    ru: 'Вы отошли от плана. Он ждёт на этом шаге.',
    zh: '你正在即兴发挥，教案停在这一步。',
  },
  pace: (elapsed: number, planned: number) => ({
    en: `${elapsed} min gone; this step should end at minute ${planned}`,
    ru: `прошло ${elapsed} мин; шаг рассчитан до ${planned}-й минуты`,
    zh: `已过 ${elapsed} 分钟，本步应在第 ${planned} 分钟结束`,
  }),
  comesNext: { en: 'Comes next', ru: 'Далее', zh: '接下来' },
  allSteps: { en: 'All steps', ru: 'Все шаги', zh: '全部步骤' },
  goHere: { en: 'Go here', ru: 'Перейти', zh: '跳到这里' },
  goTo: (number: number) => ({
    en: `Go here: step ${number}`,
    ru: `Перейти: шаг ${number}`,
    zh: `跳到这里：第 ${number} 步`,
  }),
  now: { en: 'Now', ru: 'Сейчас', zh: '当前' },
});

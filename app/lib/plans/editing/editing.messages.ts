import { messages } from '../../i18n/index.ts';

export const t = messages({
  newPlan: { en: 'New plan', ru: 'Новый план', zh: '新建教案' },
  editPlan: { en: 'Edit the plan', ru: 'Правка плана', zh: '编辑教案' },
  title: { en: 'Title', ru: 'Название', zh: '名称' },
  summary: { en: 'What it teaches', ru: 'Чему учит', zh: '教学目标' },
  noSteps: { en: 'No steps yet', ru: 'Шагов пока нет', zh: '还没有步骤' },
  noStepsHint: {
    en: 'A good shape: a note, a prediction, a round and its debrief.',
    ru: 'Удачная схема: текст, прогноз, раунд и его разбор.',
    zh: '一种好用的结构：提示、预测、一轮游戏，再加复盘。',
  },
  add: { en: 'Add a step', ru: 'Добавить шаг', zh: '添加步骤' },
  untitled: { en: 'Not written yet', ru: 'Ещё не заполнен', zh: '尚未填写' },
  minutes: { en: 'Minutes', ru: 'Минуты', zh: '分钟' },
  notesHint: {
    en: 'What to say, and the answers. Only your desk shows them: never the projector or the phones.',
    ru: 'Что сказать, и ответы. Видны только вам, но не на проекторе и не на телефонах.',
    zh: '要讲的话和答案。只显示在你的页面，不会出现在投影或手机上。',
  },
  up: (number: number) => ({
    en: `Move step ${number} up`,
    ru: `Поднять шаг ${number}`,
    zh: `上移第 ${number} 步`,
  }),
  down: (number: number) => ({
    en: `Move step ${number} down`,
    ru: `Опустить шаг ${number}`,
    zh: `下移第 ${number} 步`,
  }),
  duplicate: (number: number) => ({
    en: `Copy step ${number}`,
    ru: `Скопировать шаг ${number}`,
    zh: `复制第 ${number} 步`,
  }),
  remove: (number: number) => ({
    en: `Remove step ${number}`,
    ru: `Удалить шаг ${number}`,
    zh: `删除第 ${number} 步`,
  }),
  moved: (number: number, count: number) => ({
    en: `Now step ${number} of ${count}.`,
    ru: `Теперь это шаг ${number} из ${count}.`,
    zh: `现在是第 ${number} 步，共 ${count} 步。`,
  }),
  removed: (number: number) => ({
    en: `Step ${number} was removed.`,
    ru: `Шаг ${number} удалён.`,
    zh: `已删除第 ${number} 步。`,
  }),
  undo: { en: 'Put it back', ru: 'Вернуть', zh: '撤销' },
  saveCopy: { en: 'Save as a copy', ru: 'Сохранить как копию', zh: '另存为副本' },
  saved: { en: 'The plan is saved.', ru: 'План сохранён.', zh: '教案已保存。' },
  leaveTitle: { en: 'Leave without saving?', ru: 'Уйти без сохранения?', zh: '不保存就离开吗？' },
  leaveBody: {
    en: 'Your changes to the plan will be lost.',
    ru: 'Изменения в плане пропадут.',
    zh: '对教案的修改将会丢失。',
  },
  leave: { en: 'Leave', ru: 'Уйти', zh: '离开' },
});

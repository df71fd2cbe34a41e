import { messages } from '$lib/i18n/index.ts';

export const t = messages({
  lead: {
    en: 'Prepare a lesson once, and run it from the projector with one key.',
    ru: 'Подготовьте занятие один раз и ведите его с проектора одной клавишей.',
    zh: '备课一次，上课时在投影页面一键推进。',
  },
  ofCourse: { en: 'This course’s plans', ru: 'Планы этого курса', zh: '本课程的教案' },
  yours: { en: 'Your plans', ru: 'Ваши планы', zh: '我的教案' },
  shipped: { en: 'Ready to teach', ru: 'Готовые занятия', zh: '现成教案' },
  none: { en: 'No plans of your own yet', ru: 'Своих планов пока нет', zh: '还没有自己的教案' },
  noneHint: {
    en: 'Copy a ready one, write a new one, or save a lesson that you have given.',
    ru: 'Скопируйте готовый, напишите новый или сохраните проведённое занятие.',
    zh: '可以复制现成教案、新建一个，或把上过的课存为教案。',
  },
  import: { en: 'Open a file', ru: 'Открыть файл', zh: '导入文件' },
  unreadable: {
    en: 'The file could not be read. Choose it again.',
    ru: 'Не удалось прочитать файл. Выберите его ещё раз.',
    zh: '无法读取文件，请重新选择。',
  },
  teach: { en: 'Teach it', ru: 'Провести занятие', zh: '去上课' },
  rehearse: { en: 'Rehearse', ru: 'Репетировать', zh: '演练' },
  edit: { en: 'Edit', ru: 'Изменить', zh: '编辑' },
  copy: { en: 'Make a copy', ru: 'Сделать копию', zh: '复制一份' },
  copyOf: (title: string) => ({ en: `${title} (copy)`, ru: `${title} (копия)`, zh: `${title}（副本）` }),
  download: { en: 'Download', ru: 'Скачать', zh: '下载' },
  delete: { en: 'Delete the plan', ru: 'Удалить план', zh: '删除教案' },
  deleteTitle: { en: 'Delete this plan?', ru: 'Удалить этот план?', zh: '要删除这个教案吗？' },
  deleteBody: {
    en: 'This cannot be undone. A lesson that is running it goes on with its own copy.',
    ru: 'Отменить это нельзя. Занятие, которое идёт по нему, продолжится со своей копией.',
    zh: '此操作无法撤销。正在使用它的课会用自己的副本继续。',
  },
});

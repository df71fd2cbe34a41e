import type { Reasons } from '$lib/i18n/index.ts';

export const reasons: Reasons = {
  NO_SUCH_PLAN: {
    en: 'There is no such plan. It may have been deleted.',
    ru: 'Такого плана нет. Возможно, его удалили.',
    zh: '没有这个教案，它可能已被删除。',
  },
  PLAN_SHIPPED: {
    en: 'This plan comes with Facedown. Make a copy, and change that.',
    ru: 'Этот план встроен в Facedown. Сделайте копию и измените её.',
    zh: '这是 Facedown 自带的教案，请复制后再修改。',
  },
  NOT_THE_AUTHOR: {
    en: 'Only its author or the course’s owners may delete a plan.',
    ru: 'Удалить план могут только его автор и владельцы курса.',
    zh: '只有作者或课程负责人可以删除教案。',
  },
  PLAN_CHANGED: {
    en: 'Someone has saved this plan since you opened it. Save yours as a copy, or reload to see theirs.',
    ru: 'Пока вы работали, этот план сохранил кто-то другой. Сохраните свой как копию или обновите страницу.',
    zh: '你打开之后，有人保存过这个教案。请把你的版本另存为副本，或刷新查看对方的版本。',
  },
  TOO_MANY_PLANS: ({ max }) => ({
    en: `There is room for ${max} plans. Delete one first.`,
    ru: `Наибольшее число планов: ${max}. Сначала удалите какой-нибудь.`,
    zh: `最多保存 ${max} 个教案，请先删除一个。`,
  }),
  NO_STEPS: {
    en: 'A plan needs at least one step.',
    ru: 'В плане нужен хотя бы один шаг.',
    zh: '教案至少要有一个步骤。',
  },
  TOO_MANY_STEPS: ({ max }) => ({
    en: `A plan has ${max} steps at most.`,
    ru: `Наибольшее число шагов в плане: ${max}.`,
    zh: `一个教案最多 ${max} 个步骤。`,
  }),
  NOTHING_TO_PREDICT: {
    en: 'A prediction needs a round somewhere after it.',
    ru: 'После прогноза в плане должен быть раунд.',
    zh: '预测之后必须有一轮游戏。',
  },
  NOTHING_TO_PLAN: {
    en: 'Nothing has happened in this lesson yet.',
    ru: 'На этом занятии ещё ничего не было.',
    zh: '这节课还没有任何内容。',
  },

  NO_PLAN: {
    en: 'The lesson has no plan any more.',
    ru: 'У занятия больше нет плана.',
    zh: '这节课已不再使用教案。',
  },
  PLAN_MOVED_ON: { en: 'The plan has moved on.', ru: 'План уже ушёл дальше.', zh: '教案已进行到别的步骤。' },
  STEP_RUNNING: {
    en: 'This step is under way. Finish it before you go back.',
    ru: 'Этот шаг ещё идёт. Завершите его, прежде чем вернуться.',
    zh: '这个步骤正在进行，请先结束再返回。',
  },

  PLAN_EMPTY: { en: 'The file is empty.', ru: 'Файл пуст.', zh: '文件是空的。' },
  NOT_A_PLAN: {
    en: 'This is not a Facedown plan. Choose a file that was downloaded from a plan’s page.',
    ru: 'Это не план Facedown. Выберите файл, скачанный со страницы плана.',
    zh: '这不是 Facedown 教案。请选择从教案页面下载的文件。',
  },
  PLAN_TOO_LARGE: ({ max }) => ({
    en: `The file is over ${max} MB, which is too large for a plan.`,
    ru: `Файл больше ${max} МБ: для плана это слишком много.`,
    zh: `文件超过 ${max} MB，不可能是教案。`,
  }),
  PLAN_TOO_NEW: {
    en: 'A newer Facedown wrote this file. Update this server to open it.',
    ru: 'Файл создан в более новой версии Facedown. Чтобы открыть его, обновите сервер.',
    zh: '此文件由更新版本的 Facedown 生成，请先升级本服务器。',
  },
  PLAN_ENCODING: {
    en: 'The file was saved in another encoding. Save it again as UTF-8.',
    ru: 'Файл сохранён в другой кодировке. Сохраните его заново в UTF-8.',
    zh: '文件使用了其他编码，请以 UTF-8 重新保存。',
  },
  PLAN_CUT_SHORT: {
    en: 'The file is cut short. Download it, or ask for it, again.',
    ru: 'Файл оборван. Скачайте его или попросите прислать ещё раз.',
    zh: '文件不完整，请重新下载或请对方重发。',
  },
  PLAN_DAMAGED: ({ line }) => ({
    en: `The file is damaged${line ? ` near line ${line}` : ''}. If it was edited by hand, check its commas and quotation marks.`,
    ru: `Файл повреждён${line ? ` около строки ${line}` : ''}. Если его правили вручную, проверьте запятые и кавычки.`,
    zh: `文件${line ? `在第 ${line} 行附近` : ''}已损坏。如果手动编辑过，请检查逗号和引号。`,
  }),
  UNKNOWN_STEP: ({ kind }) => ({
    en: `This server has no step “${kind}”. The plan may come from a newer Facedown.`,
    ru: `На этом сервере нет шага «${kind}». Возможно, план сделан в более новой версии Facedown.`,
    zh: `本服务器没有“${kind}”这种步骤，教案可能来自更新版本的 Facedown。`,
  }),
  UNKNOWN_GAME: ({ game }) => ({
    en: `This server has no game “${game}”.`,
    ru: `На этом сервере нет игры «${game}».`,
    zh: `本服务器没有游戏“${game}”。`,
  }),
  FIELD_UNKNOWN: ({ field }) => ({
    en: `The field “${field}” is unknown. It is misspelt, or comes from a newer Facedown.`,
    ru: `Неизвестное поле «${field}». В нём опечатка, или оно из более новой версии Facedown.`,
    zh: `未知字段“${field}”：可能拼写有误，或来自更新版本的 Facedown。`,
  }),
  FIELD_MISSING: ({ field }) => ({
    en: `The field “${field}” is missing.`,
    ru: `Не хватает поля «${field}».`,
    zh: `缺少字段“${field}”。`,
  }),
  FIELD_WRONG: ({ field, expected }) => ({
    en: `The field “${field}” has a wrong value. Expected: ${expected}.`,
    ru: `В поле «${field}» неверное значение. Ожидалось: ${expected}.`,
    zh: `字段“${field}”的值不正确，应为 ${expected}。`,
  }),
};

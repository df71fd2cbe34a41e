import { messages } from '../../i18n/index.ts';

export const t = messages({
  set: { en: 'Set homework', ru: 'Выдать задание', zh: '布置作业' },
  edit: { en: 'Edit homework', ru: 'Изменить задание', zh: '编辑作业' },
  publish: { en: 'Save and show to students', ru: 'Сохранить и показать студентам', zh: '保存并向学生发布' },
  title: { en: 'Title', ru: 'Название', zh: '标题' },
  numbered: (number: number) => ({ en: `Homework ${number}`, ru: `Задание ${number}`, zh: `作业 ${number}` }),
  what: { en: 'What to do', ru: 'Что сделать', zh: '内容' },
  when: { en: 'Who and when', ru: 'Кому и когда', zh: '对象与时间' },
  game: { en: 'Game', ru: 'Игра', zh: '游戏' },
  games: { en: 'Games each', ru: 'Сколько игр каждому', zh: '每人局数' },
  begun: {
    en: 'Students have begun, so the game and its rules stay. A change of bot or coach applies to later games.',
    ru: 'Студенты уже начали, поэтому игра и правила не меняются. Смена бота или тренера коснётся только новых игр.',
    zh: '已有学生开始做，游戏和规则不能再改。更换机器人或教练只影响之后的对局。',
  },
  marking: { en: 'Marked for', ru: 'За что оценка', zh: '评分依据' },
  COMPLETION: { en: 'Finishing', ru: 'За выполнение', zh: '完成情况' },
  COMPLETION_HINT: { en: 'Games finished', ru: 'Доигранные игры', zh: '完成的局数' },
  JUDGEMENT: { en: 'Judgement', ru: 'За точность', zh: '判断力' },
  JUDGEMENT_HINT: {
    en: 'Games finished, and how well they decided',
    ru: 'Доигранные игры и качество решений',
    zh: '完成的局数及决策质量',
  },
  ENTRY: { en: 'Entering', ru: 'За участие', zh: '参赛' },
  ENTRY_HINT: {
    en: 'A strategy tournament, with no games',
    ru: 'Турнир стратегий вместо игр',
    zh: '策略锦标赛，无需对局',
  },
  coachedJudgement: {
    en: 'The coach names the best move, so anyone who follows it shows perfect judgement.',
    ru: 'Тренер подсказывает лучший ход, и у того, кто его слушает, точность будет стопроцентной.',
    zh: '教练会提示最佳选择，照做的学生判断力都会是满分。',
  },
  due: { en: 'Due', ru: 'Срок сдачи', zh: '截止时间' },
  opens: { en: 'Opens', ru: 'Открывается', zh: '开放时间' },
  openLater: { en: 'Open it later', ru: 'Открыть позже', zh: '稍后开放' },
  openLaterHint: {
    en: 'Otherwise it is open at once.',
    ru: 'Иначе задание откроется сразу.',
    zh: '否则立即开放。',
  },
  sections: { en: 'Sections', ru: 'Группы', zh: '班级' },
  deletedSections: { en: 'Deleted sections', ru: 'Удалённые группы', zh: '已删除的班级' },
  sectionsHint: {
    en: 'With none ticked, the whole course gets it. So does anyone who enrols later.',
    ru: 'Если ничего не отмечено, задание получит весь курс. Его получат и те, кто запишется позже.',
    zh: '不勾选则布置给整门课程。之后加入的学生也会收到。',
  },
});

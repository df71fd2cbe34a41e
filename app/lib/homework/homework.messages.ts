import { messages, pluralEn, pluralRu } from '../i18n/index.ts';

export const t = messages({
  homework: { en: 'Homework', ru: 'Домашние задания', zh: '作业' },
  all: { en: 'All homework', ru: 'Все задания', zh: '全部作业' },
  none: { en: 'No homework yet', ru: 'Заданий пока нет', zh: '还没有作业' },
  nothingDue: { en: 'Nothing is due.', ru: 'Сдавать сейчас нечего.', zh: '目前没有待交的作业。' },
  tournament: { en: 'Strategy tournament', ru: 'Турнир стратегий', zh: '策略锦标赛' },
  games: (count: number) => ({
    en: pluralEn(count, 'game', 'games'),
    ru: pluralRu(count, 'игра', 'игры', 'игр'),
    zh: `${count} 局`,
  }),
  finished: (count: number, all: number) => ({
    en: `${count} of ${all} finished`,
    ru: `Доиграно ${count} из ${all}`,
    zh: `已完成 ${count} / ${all} 局`,
  }),
  due: (moment: string) => ({ en: `Due ${moment}`, ru: `Срок: ${moment}`, zh: `截止：${moment}` }),
  wasDue: (moment: string) => ({
    en: `Was due ${moment}`,
    ru: `Срок истёк: ${moment}`,
    zh: `已于 ${moment} 截止`,
  }),
  closedEarly: (moment: string) => ({
    en: `Closed ahead of its due time, ${moment}`,
    ru: `Закрыто досрочно. Срок был: ${moment}`,
    zh: `已提前截止，原定 ${moment}`,
  }),
  opens: (moment: string) => ({ en: `Opens ${moment}`, ru: `Откроется: ${moment}`, zh: `开放：${moment}` }),
  noDates: { en: 'No dates yet', ru: 'Сроки не заданы', zh: '尚未设定时间' },
  extended: { en: 'Extended', ru: 'Срок продлён', zh: '已延期' },
  mark: { en: 'Mark', ru: 'Оценка', zh: '分数' },
  markIs: (mark: string) => ({ en: `Mark ${mark}`, ru: `Оценка ${mark}`, zh: `${mark} 分` }),
  start: { en: 'Start', ru: 'Начать', zh: '开始' },
  goOn: { en: 'Continue', ru: 'Продолжить', zh: '继续' },
  next: { en: 'Next game', ru: 'Следующая игра', zh: '下一局' },
  later: { en: 'Later', ru: 'Позже', zh: '稍后再玩' },
  seeMark: { en: 'See your mark', ru: 'К оценке', zh: '查看分数' },
  enter: { en: 'Enter a strategy', ru: 'Подать стратегию', zh: '提交策略' },
  toTournament: { en: 'See the tournament', ru: 'К турниру', zh: '查看锦标赛' },
  gameOf: (number: number, all: number) => ({
    en: `game ${number} of ${all}`,
    ru: `игра ${number} из ${all}`,
    zh: `第 ${number} 局，共 ${all} 局`,
  }),
  saved: {
    en: 'Every move is saved, so you can stop and go on later, on any device.',
    ru: 'Каждый ход сохраняется: можно прерваться и продолжить позже с любого устройства.',
    zh: '每一步都会保存，你可以随时停下，之后在任何设备上继续。',
  },
  cutShort: {
    en: 'This game was cut short. It does not count, and is replaced if there is time.',
    ru: 'Эта игра прервана. Она не засчитывается, а если есть время, её заменит другая.',
    zh: '这一局被中止，不计入成绩；如果还有时间，可以补一局。',
  },
});

export const workStatuses = messages({
  NOT_STARTED: { en: 'Not started', ru: 'Не начато', zh: '未开始' },
  STARTED: { en: 'Under way', ru: 'В процессе', zh: '进行中' },
  DONE: { en: 'Done', ru: 'Готово', zh: '已完成' },
  MISSED: { en: 'Not done', ru: 'Не сдано', zh: '未完成' },
  EXCUSED: { en: 'Excused', ru: 'Не нужно', zh: '已免做' },
});

export const markings = messages({
  COMPLETION: {
    en: 'The mark is the share of games that are finished. Winning does not matter.',
    ru: 'Оценка — доля доигранных игр. Победы не учитываются.',
    zh: '分数是完成对局所占的比例，与输赢无关。',
  },
  JUDGEMENT: {
    en: 'The mark is the share of games that are finished, times the share of real decisions that were best. Luck does not matter.',
    ru: 'Оценка — доля доигранных игр, умноженная на долю лучших ходов среди значимых решений. Удача не учитывается.',
    zh: '分数是完成对局的比例乘以实质决策中最佳选择的比例，与运气无关。',
  },
  ENTRY: {
    en: 'The mark is for entering. The place in the tournament does not matter.',
    ru: 'Оценка ставится за участие. Место в турнире не учитывается.',
    zh: '参赛即得分，与名次无关。',
  },
});

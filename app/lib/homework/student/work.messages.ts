import { messages } from '../../i18n/index.ts';

export const t = messages({
  soFar: { en: 'Mark so far', ru: 'Оценка на сейчас', zh: '目前分数' },
  outOf: { en: 'out of 100', ru: 'из 100', zh: '满分 100' },
  finished: { en: 'Games finished', ru: 'Доиграно', zh: '已完成对局' },
  entry: { en: 'Entry', ru: 'Стратегия', zh: '参赛策略' },
  entered: { en: 'Handed in', ru: 'Подана', zh: '已提交' },
  notEntered: { en: 'None', ru: 'Не подана', zh: '未提交' },
  late: {
    en: 'The tournament has closed, but you have more time. Your strategy earns its mark, though no place in the standings.',
    ru: 'Турнир закрыт, но ваш срок продлён. Стратегия получит оценку, хотя в таблицу уже не попадёт.',
    zh: '锦标赛已截止，但你获得了延期。提交的策略可以得分，只是不参与排名。',
  },
  handIn: { en: 'Hand in this strategy', ru: 'Подать эту стратегию', zh: '提交这个策略' },
  excused: {
    en: 'Excused: this homework gives no mark, and does not count.',
    ru: 'Освобождение: оценка за это задание не ставится и не учитывается.',
    zh: '已免做：这份作业不评分，也不计入成绩。',
  },
  given: (earned: string) => ({
    en: `A teacher gave this mark, in place of ${earned}.`,
    ru: `Эту оценку поставил преподаватель вместо ${earned}.`,
    zh: `此分数由老师给出，原得分为 ${earned}。`,
  }),
  games: { en: 'Games', ru: 'Игры', zh: '对局' },
  noGames: { en: 'No games yet.', ru: 'Игр пока нет.', zh: '还没有对局。' },
  game: (number: number) => ({ en: `Game ${number}`, ru: `Игра ${number}`, zh: `第 ${number} 局` }),
  cutShort: { en: 'Cut short', ru: 'Прервана', zh: '已中止' },
  notCounted: { en: 'Does not count', ru: 'Не засчитывается', zh: '不计入' },
  left: { en: 'Left, so not finished', ru: 'Выход из игры: не доиграна', zh: '中途退出，未完成' },
  running: { en: 'Being played', ru: 'Идёт', zh: '进行中' },
  won: { en: 'Won', ru: 'Победа', zh: '获胜' },
  lost: { en: 'Lost', ru: 'Поражение', zh: '落败' },
  review: { en: 'Review', ru: 'Разбор', zh: '复盘' },
  withCoach: { en: 'With the coach', ru: 'С тренером', zh: '有教练' },
});

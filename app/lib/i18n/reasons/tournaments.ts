import type { Reasons } from '../refusals.ts';

export const reasons: Reasons = {
  NO_SUCH_TOURNAMENT: {
    en: 'There is no such tournament, or it is not for you.',
    ru: 'Такого турнира нет, или он не для вас.',
    zh: '没有这场锦标赛，或者它不对你开放。',
  },
  NOT_TOURNAMENT_STAFF: {
    en: 'Only the tournament’s teachers can do that.',
    ru: 'Это могут только преподаватели, которые ведут турнир.',
    zh: '只有这场锦标赛的教师可以这样做。',
  },
  NOT_AN_ENTRANT: {
    en: 'Only the students whom the tournament is for can enter it.',
    ru: 'Участвовать могут только студенты, для которых открыт турнир.',
    zh: '只有这场锦标赛面向的学生可以参赛。',
  },
  TOURNAMENT_CLOSED: {
    en: 'The tournament has closed.',
    ru: 'Приём стратегий закрыт.',
    zh: '锦标赛已截止。',
  },
  TOURNAMENT_OPEN: {
    en: 'This lesson has an open tournament. Close it first.',
    ru: 'На этом занятии уже открыт турнир. Сначала закройте его.',
    zh: '这节课已有一场进行中的锦标赛，请先截止它。',
  },
  TOURNAMENT_NOT_SCORED: {
    en: 'The tournament has no results yet.',
    ru: 'У турнира ещё нет результатов.',
    zh: '锦标赛还没有结果。',
  },
  TOURNAMENT_FULL: ({ max }) => ({
    en: `The tournament is full: with these rules it takes ${max} entries at most.`,
    ru: `Мест больше нет: при этих правилах в турнире не больше ${max} стратегий.`,
    zh: `名额已满：在这套规则下最多接受 ${max} 个策略。`,
  }),
  TOURNAMENT_IS_HOMEWORK: {
    en: 'This tournament is homework. Delete the homework instead.',
    ru: 'Этот турнир — домашнее задание. Удалите само задание.',
    zh: '这场锦标赛是作业，请改为删除作业。',
  },
  LESSON_OF_OTHER_COURSE: {
    en: 'That lesson is not in that course.',
    ru: 'Это занятие относится к другому курсу.',
    zh: '这节课不属于该课程。',
  },
  REAL_ENTRIES: {
    en: 'Students have entered a tournament in this lesson. Open another one to rehearse.',
    ru: 'На этом занятии студенты уже участвуют в турнире. Для репетиции откройте другое.',
    zh: '已有学生参加了这节课的锦标赛，请另开一节课来演练。',
  },
};

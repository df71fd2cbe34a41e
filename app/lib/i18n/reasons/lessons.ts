import type { Reasons } from '../refusals.ts';

export const reasons: Reasons = {
  NO_SUCH_LESSON: {
    en: 'There is no such lesson, or you are not in it.',
    ru: 'Такого занятия нет, или вы в нём не участвуете.',
    zh: '没有这节课，或者你不在这节课里。',
  },
  NOT_THE_TEACHER: {
    en: 'Only the lesson’s teacher can do that.',
    ru: 'Это может только преподаватель, который ведёт занятие.',
    zh: '只有这节课的教师可以这样做。',
  },
  LESSON_CLOSED: { en: 'The lesson is closed.', ru: 'Занятие закрыто.', zh: '这节课已经结束。' },
  NOT_A_REHEARSAL: {
    en: 'This lesson is not a rehearsal.',
    ru: 'Это занятие — не репетиция.',
    zh: '这节课不是演练。',
  },
  NO_SUCH_PARTICIPANT: {
    en: 'That person has not joined this lesson.',
    ru: 'Этот человек не входил на занятие.',
    zh: '此人没有加入这节课。',
  },
  OUT_OF_RANGE: ({ min, max }) => ({
    en: `Choose a number from ${min} to ${max}.`,
    ru: `Выберите число от ${min} до ${max}.`,
    zh: `请选择 ${min} 到 ${max} 之间的数。`,
  }),
  OFF_STEP: ({ min, max, step }) => ({
    en: `Choose a number from ${min} to ${max}, in steps of ${step}.`,
    ru: `Выберите число от ${min} до ${max} с шагом ${step}.`,
    zh: `请选择 ${min} 到 ${max} 之间、以 ${step} 为步长的数。`,
  }),
  DEALERS_PACK: ({ min, max }) => ({
    en: `Dealers have a real pack, so the cards must be from ${min} to ${max}.`,
    ru: `У сдающих настоящая колода, поэтому карты должны быть от ${min} до ${max}.`,
    zh: `发牌员用的是真实的牌，所以牌点必须是 ${min} 到 ${max}。`,
  }),
  ONE_GAME: {
    en: 'Choose one game.',
    ru: 'Выберите одну игру.',
    zh: '请选择一种游戏。',
  },
  NO_SUCH_SEATING: {
    en: 'This game cannot be seated that way.',
    ru: 'В этой игре так рассадить игроков нельзя.',
    zh: '这种游戏不能这样安排座位。',
  },
  LESSON_FULL: ({ max }) => ({
    en: `A lesson holds ${max} people at most.`,
    ru: `Участников на занятии может быть не больше ${max}.`,
    zh: `一节课最多容纳 ${max} 人。`,
  }),
  WRONG_CODE: {
    en: 'No open lesson has this code. Check it against the screen.',
    ru: 'Открытого занятия с таким кодом нет. Сверьте код с экраном.',
    zh: '没有使用此代码的课。请对照屏幕检查。',
  },
  WRONG_PASS: {
    en: 'This pass is wrong, used or too old. Ask the teacher for a new one.',
    ru: 'Пропуск неверен, уже использован или устарел. Попросите у преподавателя новый.',
    zh: '通行码有误、已使用或已过期。请向教师再要一个。',
  },
  REMOVED_FROM_LESSON: {
    en: 'The teacher has removed you from this lesson.',
    ru: 'Преподаватель удалил вас с этого занятия.',
    zh: '教师已将你移出这节课。',
  },
  NOT_INVITED: {
    en: 'This lesson is for other groups.',
    ru: 'Это занятие для других групп.',
    zh: '这节课面向其他班级。',
  },
  ONLY_STUDENTS_JOIN: {
    en: 'Only students can join a lesson.',
    ru: 'Войти на занятие могут только студенты.',
    zh: '只有学生可以加入课堂。',
  },
  NO_GUESTS: {
    en: 'This lesson takes no guests. Sign in first.',
    ru: 'На это занятие гостей не пускают. Сначала войдите в учётную запись.',
    zh: '这节课不接受访客。请先登录。',
  },
  LESSON_LOCKED: {
    en: 'The teacher has locked the door. Ask to be let in.',
    ru: 'Преподаватель закрыл вход. Попросите вас впустить.',
    zh: '教师已锁定入口。请让教师放你进来。',
  },
  BAD_ADDRESS: {
    en: 'An address has no path, and looks like 192.168.1.20:4000.',
    ru: 'Адрес пишется без пути, например 192.168.1.20:4000.',
    zh: '地址不带路径，例如 192.168.1.20:4000。',
  },
  NOT_A_GUEST: {
    en: 'That is for guests only.',
    ru: 'Это возможно только для гостей.',
    zh: '此操作仅适用于访客。',
  },
  REAL_LESSON: {
    en: 'This lesson has real rounds. Open another one to rehearse.',
    ru: 'На этом занятии уже были настоящие раунды. Для репетиции откройте другое.',
    zh: '这节课已有正式轮次。请另开一节课来演练。',
  },
  ROUND_UNDER_WAY: {
    en: 'A round is under way. End it first.',
    ru: 'Раунд ещё идёт. Сначала завершите его.',
    zh: '有一轮正在进行。请先结束它。',
  },
  ROUND_OVER: { en: 'The round has ended.', ru: 'Раунд завершён.', zh: '本轮已结束。' },
  TOO_MANY_ROUNDS: ({ max }) => ({
    en: `A lesson has ${max} rounds at most. Open a new lesson.`,
    ru: `Раундов на занятии может быть не больше ${max}. Откройте новое.`,
    zh: `一节课最多 ${max} 轮。请新开一节课。`,
  }),
  NAMED_NON_DEALER: {
    en: 'A dealer whom you named is not in Department Head.',
    ru: 'Один из выбранных сдающих не входит в группу «Заведующий кафедрой».',
    zh: '你指定的某位发牌员不在“系主任”组中。',
  },
  NOBODY_JOINED: {
    en: 'Nobody has joined who could play.',
    ru: 'Пока некому играть: никто не вошёл.',
    zh: '还没有可以参加的人加入。',
  },
  TEACHER_NOT_PLAYING: {
    en: 'The teacher has no seat in this round.',
    ru: 'В этом раунде преподаватель не играет.',
    zh: '本轮教师不参加。',
  },
};

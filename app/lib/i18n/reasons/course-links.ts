import type { Reasons } from '$lib/i18n/index.ts';

export const reasons = {
  WRONG_COURSE_LINK: {
    en: 'This invitation link is incomplete, or has been closed or replaced. Ask your teacher for the current one.',
    ru: 'Ссылка-приглашение неполная, закрыта или заменена. Попросите у преподавателя действующую.',
    zh: '此邀请链接不完整，或已被关闭、更换。请向老师索取最新链接。',
  },
  COURSE_LINK_FULL: {
    en: 'This link has enrolled as many people as one link can. Ask your teacher for a new one.',
    ru: 'По этой ссылке записалось предельное число людей. Попросите у преподавателя новую.',
    zh: '通过此链接加入的人数已达上限。请向老师索取新链接。',
  },
  GUEST_NEEDS_ACCOUNT: {
    en: 'A guest belongs to one lesson. Make an account to join a course.',
    ru: 'Гость участвует только в одном занятии. Чтобы записаться на курс, создайте учётную запись.',
    zh: '访客只属于一堂课。要加入课程，请先创建账号。',
  },
  LINK_IS_FOR_STUDENTS: {
    en: 'This link enrols students only. To teach in the course, ask one of its owners to add you.',
    ru: 'По этой ссылке записываются только студенты. Чтобы преподавать на курсе, попросите владельца добавить вас.',
    zh: '此链接仅供学生加入。如需在本课程任教，请让课程负责人添加你。',
  },
  TAKEN_OUT_OF_COURSE: {
    en: 'You were taken out of this course. Only its teacher can put you back.',
    ru: 'Вас отчислили с этого курса. Вернуть вас может только преподаватель.',
    zh: '你已被移出本课程。只有老师可以让你重新加入。',
  },
} satisfies Reasons;

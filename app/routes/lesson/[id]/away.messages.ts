import { messages } from '$lib/i18n/index.ts';

export const t = messages({
  removed: {
    en: 'The teacher has removed you from this lesson',
    ru: 'Преподаватель удалил вас с занятия',
    zh: '教师已将你移出这节课',
  },
  removedHint: {
    en: 'If that was a mistake, tell them. Once they let you back in, this page goes on by itself.',
    ru: 'Если это ошибка, скажите ему. Когда вас впустят обратно, страница обновится сама.',
    zh: '如果是误操作，请告诉教师。重新放你进来后，本页会自动继续。',
  },
  botPlays: { en: 'A bot is playing for you', ru: 'За вас играет бот', zh: '机器人正在替你玩' },
  botWillPlay: {
    en: 'A bot will play your next game',
    ru: 'Вашу следующую партию сыграет бот',
    zh: '你的下一局将由机器人代打',
  },
  back: { en: 'I am back', ru: 'Я здесь', zh: '我回来了' },
  rehearsal: {
    en: 'This is a rehearsal: nothing in it counts.',
    ru: 'Это репетиция: результаты не учитываются.',
    zh: '这是演练：结果不计入记录。',
  },
  testOver: { en: 'The test student has left', ru: 'Пробного студента больше нет', zh: '测试学生已离开' },
  toMonitor: { en: 'Back to the monitor', ru: 'К монитору занятия', zh: '返回课堂监控' },
});

import { messages } from '$lib/i18n/index.ts';
import { reasons } from '$lib/i18n/reasons/course-links.ts';

export const t = messages({
  title: { en: 'Invitation to a course', ru: 'Приглашение на курс', zh: '课程邀请' },
  taughtBy: (names: string) => ({
    en: `Taught by ${names}`,
    ru: `Курс ведёт: ${names}`,
    zh: `任课教师：${names}`,
  }),
  join: { en: 'Join the course', ru: 'Записаться на курс', zh: '加入课程' },
  goOn: { en: 'Continue', ru: 'Продолжить', zh: '继续' },
  signedInAs: (name: string, username: string) => ({
    en: `You are signed in as ${name}, with the username ${username}.`,
    ru: `Вы вошли как ${name}, ваш логин — ${username}.`,
    zh: `你已以 ${name} 的身份登录，用户名为 ${username}。`,
  }),
  notMe: { en: 'Use another account', ru: 'Сменить учётную запись', zh: '换一个账号' },
  ENROLLED: {
    en: 'You are in this course. When your teacher opens a lesson, it appears on your first page.',
    ru: 'Вы записаны на этот курс. Когда преподаватель откроет занятие, оно появится у вас на главной.',
    zh: '你已加入本课程。老师开课后，课堂会显示在你的首页。',
  },
  TEACHES: {
    en: 'You teach this course. The link works: students who open it can join.',
    ru: 'Вы преподаёте на этом курсе. Ссылка работает: по ней могут записаться студенты.',
    zh: '你是本课程的教师。链接有效，学生打开后即可加入。',
  },
  TAKEN_OUT: reasons.TAKEN_OUT_OF_COURSE,
  NOT_A_STUDENT: reasons.LINK_IS_FOR_STUDENTS,
  guest: (name: string) => ({
    en: `You are in a lesson as the guest ${name}. An account takes the guest’s place in this browser, so finish the lesson first.`,
    ru: `Вы участвуете в занятии как гость ${name}. Учётная запись заменит гостя в этом браузере, поэтому сначала закончите занятие.`,
    zh: `你正以访客 ${name} 的身份上课。账号会在此浏览器中取代访客身份，请先上完这堂课。`,
  }),
  haveAccount: {
    en: 'I have a password or a card',
    ru: 'У меня есть пароль или карточка',
    zh: '我已有密码或登录卡',
  },
  newHere: { en: 'New here?', ru: 'Вы здесь впервые?', zh: '第一次使用？' },
  noUniversityAccount: { en: 'No university account?', ru: 'Нет учётной записи вуза?', zh: '没有学校账号？' },
  nameHint: {
    en: 'As your teacher knows you.',
    ru: 'Так, как вас знает преподаватель.',
    zh: '请填写老师认识的姓名。',
  },
  usernameHint: {
    en: 'No spaces. You will sign in with it.',
    ru: 'Без пробелов. Понадобится для входа.',
    zh: '不含空格，登录时使用。',
  },
  signUp: { en: 'Make an account and join', ru: 'Зарегистрироваться на курс', zh: '创建账号并加入' },
});

import { messages } from '../../i18n/index.ts';

export const t = messages({
  withCard: { en: 'Sign in with a card', ru: 'Войти по карточке', zh: '用登录卡登录' },
  withPassword: { en: 'Sign in with a password', ru: 'Войти с паролем', zh: '用密码登录' },
  code: { en: 'The code on your card', ru: 'Код с карточки', zh: '卡上的登录码' },
  codeHint: {
    en: 'Capitals and dashes do not matter.',
    ru: 'Регистр и дефисы не важны.',
    zh: '不区分大小写，短横线可省略。',
  },
  signedInAs: (name: string) => ({
    en: `You are signed in as ${name}. The card will sign you in as its owner instead.`,
    ru: `Сейчас выполнен вход: ${name}. По карточке вы войдёте как её владелец.`,
    zh: `你当前以${name}的身份登录。使用此卡将改为以持卡人身份登录。`,
  }),
  reissued: (by: string | null, when: string) => ({
    en: `${by ?? 'Someone at the server'} replaced your card or password on ${when}.`,
    ru: `Ваша карточка или пароль заменены ${when}. Кто заменил: ${by ?? 'администратор сервера'}.`,
    zh: `${by ?? '服务器管理员'}于 ${when} 更换了你的登录卡或密码。`,
  }),
  seeSessions: { en: 'See where you are signed in', ru: 'Посмотреть свои сеансы', zh: '查看登录设备' },
});

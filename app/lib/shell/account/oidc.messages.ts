import { messages } from '$lib/i18n/index.ts';

export const t = messages({
  signIn: {
    en: 'Sign in with your university',
    ru: 'Войти через учётную запись вуза',
    zh: '使用学校账号登录',
  },
  signInWith: (name: string) => ({
    en: `Sign in with ${name}`,
    ru: `Войти через ${name}`,
    zh: `使用 ${name} 登录`,
  }),
  or: { en: 'or', ru: 'или', zh: '或' },
  title: { en: 'University account', ru: 'Учётная запись вуза', zh: '学校账号' },
  lead: {
    en: 'Link it once, and you can sign in through your university from then on.',
    ru: 'Привяжите её один раз — и дальше сможете входить через вуз.',
    zh: '关联一次，以后即可通过学校账号登录。',
  },
  link: { en: 'Link my account', ru: 'Привязать', zh: '关联账号' },
  since: (date: string) => ({ en: `Linked on ${date}`, ru: `Привязана ${date}`, zh: `关联于 ${date}` }),
  onlyWay: {
    en: 'This is your only way to sign in. An admin can give you a card or a password.',
    ru: 'Это ваш единственный способ входа. Карточку или пароль может выдать администратор.',
    zh: '这是你唯一的登录方式。管理员可以为你发放登录卡或密码。',
  },
  unlink: { en: 'Unlink', ru: 'Отвязать', zh: '解除关联' },
  unlinkOwn: {
    en: 'Unlink your university account?',
    ru: 'Отвязать учётную запись вуза?',
    zh: '解除与学校账号的关联？',
  },
  unlinkOwnBody: {
    en: 'Your API tokens and other sessions end. If you came in through the university, you sign in again with your password or card.',
    ru: 'Токены API и другие сеансы завершатся. Если вы вошли через вуз, придётся войти заново по паролю или карточке.',
    zh: '你的 API 令牌和其他登录都将失效。如果你是通过学校账号登录的，需用密码或登录卡重新登录。',
  },
  unlinkOther: {
    en: 'Unlink university account',
    ru: 'Отвязать учётную запись вуза',
    zh: '解除学校账号关联',
  },
  unlinkWho: (name: string, label: string) => ({
    en: `Unlink ${name} from ${label || 'their university account'}?`,
    ru: `${name}: отвязать учётную запись ${label || 'вуза'}?`,
    zh: `解除 ${name} 与${label ? ` ${label} ` : '学校账号'}的关联？`,
  }),
  unlinkBody: {
    en: 'They are signed out everywhere. If the wrong person got in, correct the username too, or the next sign-in links them again.',
    ru: 'Все сеансы этого человека завершатся. Если вошёл не тот человек, исправьте и логин, иначе при следующем входе привязка восстановится.',
    zh: '此人将在所有设备上退出登录。如果登录的不是本人，请同时更正用户名，否则下次登录会再次关联。',
  },
  unlinked: { en: 'The account is unlinked.', ru: 'Учётная запись отвязана.', zh: '已解除关联。' },
  linked: { en: 'university sign-in', ru: 'вход через вуз', zh: '学校账号登录' },
  byOidc: { en: 'By university', ru: 'Через вуз', zh: '学校账号' },
});

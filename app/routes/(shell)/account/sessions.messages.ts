import { messages } from '$lib/i18n/index.ts';

export const t = messages({
  setPassword: { en: 'Set your own password', ru: 'Задать свой пароль', zh: '设置自己的密码' },
  cardWarning: {
    en: 'Whoever made your card could sign in with it too. A password of your own puts an end to the card.',
    ru: 'Тот, кто выдал карточку, тоже может по ней войти. Когда вы зададите свой пароль, она перестанет действовать.',
    zh: '发卡人同样可以用这张卡登录。设置自己的密码后，登录卡即失效。',
  },
  sessions: { en: 'Where you are signed in', ru: 'Ваши сеансы', zh: '登录设备' },
  sessionsLead: {
    en: 'If one of these is not you, change your password: that ends all the others.',
    ru: 'Если какой-то из них не ваш, смените пароль: все остальные сеансы завершатся.',
    zh: '如果其中有不是你的，请修改密码：其他设备都会退出登录。',
  },
  sessionsLeadLinked: {
    en: 'If one of these is not you, end it and change your password at the university.',
    ru: 'Если какой-то из них не ваш, завершите его и смените пароль в вузе.',
    zh: '如果其中有不是你的，请结束它并修改学校账号的密码。',
  },
  thisDevice: { en: 'This device', ru: 'Это устройство', zh: '本设备' },
  program: { en: 'A program', ru: 'Программа', zh: '程序' },
  byCard: { en: 'By card', ru: 'По карточке', zh: '登录卡' },
  span: (from: string, until: string) => ({
    en: `From ${from} until ${until}`,
    ru: `С ${from} до ${until}`,
    zh: `${from} 起，至 ${until}`,
  }),
  end: { en: 'End', ru: 'Завершить', zh: '结束' },
  tokens: { en: 'API tokens', ru: 'Токены API', zh: 'API 令牌' },
  tokensLead: {
    en: 'A token lets a program act as you for a year, or until your password or card changes.',
    ru: 'Токен позволяет программе действовать от вашего имени: год или до смены пароля либо карточки.',
    zh: '令牌可让程序以你的身份操作，有效期一年；更换密码或登录卡后即失效。',
  },
  newToken: { en: 'New token', ru: 'Новый токен', zh: '新建令牌' },
  purpose: { en: 'What is it for?', ru: 'Для чего он нужен?', zh: '用途' },
  access: { en: 'Access', ru: 'Доступ', zh: '权限' },
  readOnly: { en: 'Read-only', ru: 'Только чтение', zh: '只读' },
  full: { en: 'Full', ru: 'Полный', zh: '完全' },
  reach: { en: 'Reaches', ru: 'Область действия', zh: '适用范围' },
  everything: { en: 'Everything that you can', ru: 'Всё, что доступно вам', zh: '你能访问的全部内容' },
  courseHint: {
    en: 'A token for one course reads it, and with full access runs its lessons and keeps its sections. It makes no sign-ins or tokens.',
    ru: 'Токен одного курса читает его данные, а с полным доступом ведёт занятия и группы. Выдавать доступ и создавать токены он не может.',
    zh: '限定课程的令牌可读取该课程；具有完全权限时还可开课和管理分组，但不能发放登录凭据或创建令牌。',
  },
  only: (title: string) => ({ en: `Only ${title}`, ru: `Только «${title}»`, zh: `仅限“${title}”` }),
  oneCourse: { en: 'One course', ru: 'Один курс', zh: '仅限一门课程' },
  scoreboard: { en: 'Scoreboard', ru: 'Табло', zh: '积分榜' },
  revoke: { en: 'Revoke', ru: 'Отозвать', zh: '撤销' },
  revokeWhich: (name: string) => ({
    en: `Revoke ${name}?`,
    ru: `Отозвать «${name}»?`,
    zh: `撤销“${name}”？`,
  }),
  revokeBody: {
    en: 'Programs that use it lose access at once.',
    ru: 'Программы, которые им пользуются, сразу потеряют доступ.',
    zh: '使用它的程序将立即失去访问权限。',
  },
});

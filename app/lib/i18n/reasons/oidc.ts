import type { Reasons } from '$lib/i18n/index.ts';

export const reasons: Reasons = {
  OIDC_OFF: {
    en: 'This server has no university sign-in.',
    ru: 'На этом сервере нет входа через вуз.',
    zh: '此服务器未启用学校账号登录。',
  },
  OIDC_UNAVAILABLE: {
    en: 'The university’s sign-in is not answering. Try again in a minute. Cards and passwords still work.',
    ru: 'Сервис входа вуза не отвечает. Повторите через минуту. Карточки и пароли по-прежнему работают.',
    zh: '学校的登录服务没有响应，请稍后再试。登录卡和密码仍可使用。',
  },
  OIDC_FAILED: {
    en: 'The university’s answer could not be accepted. If that happens again, tell whoever runs this server: its log says why.',
    ru: 'Не удалось принять ответ вуза. Если это повторится, сообщите администратору сервера: причина записана в журнале.',
    zh: '无法接受学校返回的结果。如果再次出现，请告知服务器管理员，日志中记有原因。',
  },
  OIDC_DENIED: {
    en: 'The sign-in was cancelled or refused at the university.',
    ru: 'Вход отменён или отклонён на стороне вуза.',
    zh: '登录在学校一方被取消或拒绝。',
  },
  OIDC_EXPIRED: {
    en: 'The sign-in took too long, or began in another browser. Start again here.',
    ru: 'Вход занял слишком много времени или начат в другом браузере. Начните заново здесь.',
    zh: '登录已超时，或是在另一个浏览器中开始的。请在这里重新开始。',
  },
  OIDC_STRANGER: {
    en: 'Your university knows you, but you are not on this server’s roster. Ask your teacher to add you, or for the course’s invitation link.',
    ru: 'Вуз вас узнал, но в списках этого сервера вас нет. Попросите преподавателя добавить вас или прислать ссылку-приглашение на курс.',
    zh: '学校已确认你的身份，但此服务器的名册中没有你。请让老师添加你，或向老师索取课程邀请链接。',
  },
  OIDC_EMAIL_UNVERIFIED: {
    en: 'Your university has not verified your e-mail address, so it cannot find you here. Verify it there, or sign in with a card and link your account.',
    ru: 'Вуз не подтвердил ваш адрес эл. почты, поэтому найти вас по нему нельзя. Подтвердите адрес или войдите по карточке и привяжите учётную запись.',
    zh: '学校尚未验证你的电子邮箱，因此无法据此找到你。请先验证邮箱，或用登录卡登录后关联账号。',
  },
  OIDC_AMBIGUOUS: {
    en: 'Several people on the roster fit your university account. Ask your teacher to correct the roster, or for a card.',
    ru: 'Вашей учётной записи соответствуют несколько человек в списках. Попросите преподавателя исправить списки или выдать карточку.',
    zh: '名册中有多人与你的学校账号相符。请让老师更正名册，或为你发放登录卡。',
  },
  OIDC_LINK_FIRST: {
    en: 'This account has to be linked first. Sign in with your password or card, then link it on your account page.',
    ru: 'Эту учётную запись нужно сначала привязать. Войдите по паролю или карточке и привяжите её на странице аккаунта.',
    zh: '此账号需要先关联。请用密码或登录卡登录，再到账户页面关联。',
  },
  OIDC_USERNAME_MADE_UP: {
    en: 'Your username is on the roster, but it was made from a name and may be a namesake’s. Sign in with your card and link your account, or ask your teacher to import the class with the university’s usernames.',
    ru: 'Ваш логин есть в списках, но он составлен из имени и может принадлежать тёзке. Войдите по карточке и привяжите учётную запись или попросите преподавателя импортировать список с логинами вуза.',
    zh: '名册中有你的用户名，但它是根据姓名生成的，可能属于同名的人。请用登录卡登录后关联账号，或请老师导入带有学校用户名的名单。',
  },
  OIDC_PERSON_LINKED: {
    en: 'Your place on the roster is linked to another university account. An admin can unlink it.',
    ru: 'К вашей записи в списках привязана другая учётная запись вуза. Отвязать её может администратор.',
    zh: '你在名册中的记录已关联另一个学校账号。管理员可以解除关联。',
  },
  OIDC_ACCOUNT_LINKED: {
    en: 'That university account is linked to someone else here. An admin can unlink it.',
    ru: 'Эта учётная запись вуза уже привязана к другому человеку. Отвязать её может администратор.',
    zh: '该学校账号已关联到这里的另一个人。管理员可以解除关联。',
  },
  OIDC_MID_GAME: {
    en: 'You are playing the teacher who changed your details. Your first university sign-in has to wait until that game is over.',
    ru: 'Вы играете с преподавателем, который менял ваши данные. Впервые войти через вуз можно будет после этой партии.',
    zh: '你正在与修改过你资料的老师对局。首次使用学校账号登录须等到该局结束。',
  },
  OIDC_ONLY_SIGN_IN: {
    en: 'You have no other way to sign in. An admin can give you one.',
    ru: 'У вас нет другого способа входа. Его может выдать администратор.',
    zh: '你没有其他登录方式。管理员可以为你发放。',
  },
  OIDC_OTHER_ADDRESS: ({ url }) => ({
    en: `Open ${url} and link your account there.`,
    ru: `Откройте ${url} и привяжите учётную запись там.`,
    zh: `请打开 ${url} 并在那里关联账号。`,
  }),
  PERSON_LINKED: ({ name }) => ({
    en: `${name} signs in through the university. Only an admin may give them a card or a password.`,
    ru: `${name} входит через вуз. Карточку или пароль может выдать только администратор.`,
    zh: `${name} 通过学校账号登录。只有管理员可以为其发放登录卡或密码。`,
  }),
};

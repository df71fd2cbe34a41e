import { messages } from '../../i18n/index.ts';

export const t = messages({
  signIn: { en: 'Sign in', ru: 'Войти', zh: '登录' },
  ended: {
    en: 'You were signed out: your session expired or was ended elsewhere, or your password or card was replaced.',
    ru: 'Сеанс завершён: истёк его срок, его закрыли в другом месте или вам сменили пароль либо карточку.',
    zh: '你已退出登录：会话已过期或在别处被结束，或者你的密码或登录卡已更换。',
  },
  username: { en: 'Username', ru: 'Имя пользователя', zh: '用户名' },
  password: { en: 'Password', ru: 'Пароль', zh: '密码' },
  name: { en: 'Full name', ru: 'Имя и фамилия', zh: '姓名' },
  forgot: {
    en: 'Forgot it? Ask your teacher for a new one.',
    ru: 'Забыли? Попросите новый у преподавателя.',
    zh: '忘记密码？请向教师索取新密码。',
  },
  needsSetup: {
    en: 'This server has no accounts yet. Open the set-up link that its console printed.',
    ru: 'На этом сервере ещё нет учётных записей. Откройте ссылку для настройки, напечатанную в его консоли.',
    zh: '此服务器还没有账户，请打开控制台显示的设置链接。',
  },
  setUp: { en: 'Create the first account', ru: 'Создайте первую учётную запись', zh: '创建第一个账户' },
  setUpLead: {
    en: 'It will be both a teacher and an administrator.',
    ru: 'Она получит роли преподавателя и администратора.',
    zh: '该账户同时是教师和管理员。',
  },
  create: { en: 'Create the account', ru: 'Создать', zh: '创建账户' },
  account: { en: 'Account', ru: 'Учётная запись', zh: '账户' },
  roles: { en: 'Roles', ru: 'Роли', zh: '角色' },
  groups: { en: 'Groups', ru: 'Группы', zh: '所属组' },
  changePassword: { en: 'Change password', ru: 'Сменить пароль', zh: '修改密码' },
  current: { en: 'Current password', ru: 'Текущий пароль', zh: '当前密码' },
  new: { en: 'New password', ru: 'Новый пароль', zh: '新密码' },
  again: { en: 'The same again', ru: 'Ещё раз', zh: '再输入一次' },
  passwordHint: { en: 'At least 8 characters.', ru: 'Не меньше 8 символов.', zh: '至少 8 个字符。' },
  mismatch: { en: 'The two passwords differ.', ru: 'Пароли не совпадают.', zh: '两次输入的密码不一致。' },
  changed: { en: 'Your password has been changed.', ru: 'Пароль изменён.', zh: '密码已修改。' },
  theme: { en: 'Appearance', ru: 'Оформление', zh: '外观' },
  system: { en: 'As the device', ru: 'Как в системе', zh: '跟随系统' },
  light: { en: 'Light', ru: 'Светлое', zh: '浅色' },
  dark: { en: 'Dark', ru: 'Тёмное', zh: '深色' },
});

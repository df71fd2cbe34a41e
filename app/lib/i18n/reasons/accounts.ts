import type { Reasons } from '$lib/i18n/index.ts';

export const reasons: Reasons = {
  WRONG_CREDENTIALS: {
    en: 'The username or the password is wrong.',
    ru: 'Неверное имя пользователя или пароль.',
    zh: '用户名或密码错误。',
  },
  COURSE_TOKEN: {
    en: 'A token that is limited to one course may not do that.',
    ru: 'Токену одного курса это недоступно.',
    zh: '限定课程的令牌不能执行此操作。',
  },
  SCOREBOARD_TOKEN: {
    en: 'This token reads a scoreboard only.',
    ru: 'Этот токен позволяет только читать табло.',
    zh: '此令牌只能读取积分榜。',
  },
  WRONG_PASSWORD: {
    en: 'The current password is wrong.',
    ru: 'Текущий пароль введён неверно.',
    zh: '当前密码错误。',
  },
  PASSWORD_LENGTH: ({ min, max }) => ({
    en: `A password has ${min} to ${max} characters.`,
    ru: `Длина пароля — от ${min} до ${max} символов.`,
    zh: `密码长度须为 ${min} 至 ${max} 个字符。`,
  }),
  BAD_SETUP_KEY: {
    en: 'This set-up link is wrong or has been used. Open the one that the console printed.',
    ru: 'Ссылка для настройки неверна или уже использована. Откройте ту, что напечатана в консоли.',
    zh: '设置链接无效或已使用，请打开控制台显示的链接。',
  },
  USERNAME_SPACES: {
    en: 'A username has no spaces.',
    ru: 'В имени пользователя не должно быть пробелов.',
    zh: '用户名不能包含空格。',
  },
  USERNAME_TAKEN: ({ username }) => ({
    en: `The username ${username} is taken.`,
    ru: `Имя пользователя ${username} уже занято.`,
    zh: `用户名 ${username} 已被使用。`,
  }),
  NO_SUCH_PERSON: {
    en: 'There is no such person.',
    ru: 'Такого человека нет.',
    zh: '此人不存在。',
  },
  NO_SUCH_GROUP: {
    en: 'There is no such group.',
    ru: 'Такой группы нет.',
    zh: '该组不存在。',
  },
  GROUP_NAME_TAKEN: ({ name }) => ({
    en: `There is already a group called ${name}.`,
    ru: `Группа «${name}» уже существует.`,
    zh: `已存在名为“${name}”的组。`,
  }),
  LAST_ADMIN: {
    en: 'The last active administrator cannot be removed.',
    ru: 'Нельзя убрать последнего действующего администратора.',
    zh: '不能移除最后一位在用的管理员。',
  },
  STAFF_PERSON: {
    en: 'Only an administrator may change a teacher, a dealer or an administrator.',
    ru: 'Изменять преподавателей, сдающих и администраторов может только администратор.',
    zh: '只有管理员可以修改教师、发牌员或管理员。',
  },
  STAFF_GROUP: {
    en: 'Only an administrator may change a group that grants a staff role.',
    ru: 'Изменять группу, дающую роль сотрудника, может только администратор.',
    zh: '只有管理员可以修改授予教职角色的组。',
  },
};

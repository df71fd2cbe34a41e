import { messages, pluralEn, pluralRu } from '$lib/i18n/index.ts';

const en = (n: number) => pluralEn(n, 'person', 'people');
const ru = (n: number) => pluralRu(n, 'человека', 'человек', 'человек');

export const t = messages({
  changeRoles: { en: 'Change their roles?', ru: 'Изменить роли?', zh: '要更改角色吗？' },
  gain: (n: number, role: string) => ({
    en: `${en(n)} will gain the ${role} role.`,
    ru: `Роль «${role}» появится у ${ru(n)}.`,
    zh: `${n} 人将获得“${role}”角色。`,
  }),
  lose: (n: number, role: string) => ({
    en: `${en(n)} will lose the ${role} role.`,
    ru: `Роль «${role}» пропадёт у ${ru(n)}.`,
    zh: `${n} 人将失去“${role}”角色。`,
  }),
  withoutStudent: {
    en: 'It is the role that lets a student play and join lessons.',
    ru: 'Именно она позволяет студенту играть и входить в занятия.',
    zh: '学生需要该角色才能对局和加入课堂。',
  },
  willVoid: (n: number) => ({
    en: `${en(n)} will be signed out and lose their card or password, because a teacher first gave them access and staff must get theirs from an admin.`,
    ru: `У ${ru(n)} завершатся сеансы и перестанут действовать карточка или пароль: доступ выдавал преподаватель, а сотруднику его должен выдать администратор.`,
    zh: `${n} 人将被退出登录，登录卡或密码也会失效：这些凭据源自教师，而教职人员的凭据必须由管理员发放。`,
  }),
  voided: (n: number) => ({
    en: `${en(n)} cannot sign in now`,
    ru: `У ${ru(n)} теперь нет доступа`,
    zh: `${n} 人现在无法登录`,
  }),
  voidedBody: {
    en: 'The change is saved. Give them a new card now, or a card or a password later.',
    ru: 'Изменение сохранено. Выдайте новую карточку сейчас либо карточку или пароль позже.',
    zh: '更改已保存。可以现在发放新登录卡，也可以稍后再发卡或设置密码。',
  },
  makeCards: (n: number) => ({
    en: n === 1 ? 'Make a card' : 'Make the cards',
    ru: n === 1 ? 'Создать карточку' : 'Создать карточки',
    zh: '生成登录卡',
  }),
});

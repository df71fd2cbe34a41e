import type { Reasons } from '../refusals.ts';

export const reasons: Reasons = {
  ACCOUNT_DEACTIVATED: {
    en: 'Your account is deactivated, so a new card or password would not help. Ask your teacher or an admin to restore it.',
    ru: 'Ваша учётная запись отключена, и новая карточка или пароль не помогут. Попросите преподавателя или администратора восстановить её.',
    zh: '你的账户已停用，更换登录卡或密码也无法登录。请联系老师或管理员恢复。',
  },
  BUILT_IN_GROUP: {
    en: 'A built-in group keeps its name and its role, and cannot be deleted.',
    ru: 'Встроенную группу нельзя переименовать, удалить или лишить роли.',
    zh: '内置分组不能改名、删除或更改角色。',
  },
  ERASING_SELF: {
    en: 'You cannot erase yourself together with others.',
    ru: 'Нельзя стереть свои данные вместе с чужими.',
    zh: '不能在抹除他人的同时抹除自己。',
  },
  NOT_AN_EMAIL: ({ email }) => ({
    en: `${email} is not an e-mail address.`,
    ru: `«${email}» — не адрес электронной почты.`,
    zh: `${email} 不是电子邮箱地址。`,
  }),
  OWN_SIGN_IN: {
    en: 'Change your own password on your account page.',
    ru: 'Свой пароль меняют на странице учётной записи.',
    zh: '请在账户页面修改自己的密码。',
  },
  PERSON_DEACTIVATED: ({ name }) => ({
    en: `${name} is deactivated. Restore them first.`,
    ru: `Запись «${name}» отключена. Сначала восстановите её.`,
    zh: `${name}已停用，请先恢复。`,
  }),
  PLAYING_THEM: ({ name }) => ({
    en: `You are playing ${name} now, and their sign-in would show you their hand. Finish the game first.`,
    ru: `${name} сейчас играет с вами, а новый вход открыл бы вам чужие карты. Сначала закончите партию.`,
    zh: `你正在与${name}对局，拿到其登录凭据就能看到手牌。请先结束对局。`,
  }),
  PREVIEW_STALE: {
    en: 'The roster changed after the preview, so nothing was stored. Check the new preview.',
    ru: 'После проверки списки изменились, поэтому ничего не сохранено. Проверьте результат ещё раз.',
    zh: '预览之后名册有变动，因此未保存任何内容。请查看新的预览。',
  },
  TOO_MANY_PEOPLE: ({ max }) => ({
    en: `At most ${max} people can be changed at once.`,
    ru: `За один раз можно изменить не больше ${max} записей.`,
    zh: `一次最多只能更改 ${max} 人。`,
  }),
  TOO_MANY_TOKENS: ({ max }) => ({
    en: `You have ${max} tokens. Revoke one first.`,
    ru: `У вас уже ${max} токенов. Сначала отзовите один из них.`,
    zh: `你已有 ${max} 个令牌，请先撤销一个。`,
  }),
  WRONG_CARD_CODE: {
    en: 'That code is wrong, or its card has been replaced. Check it, or ask your teacher for a new card.',
    ru: 'Код неверный, или карточка заменена. Проверьте код или попросите у преподавателя новую карточку.',
    zh: '登录码有误，或该卡已被替换。请核对，或向老师申请新卡。',
  },
};

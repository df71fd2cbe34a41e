import { messages } from '$lib/i18n/index.ts';

export const t = messages({
  title: { en: 'Who is who?', ru: 'Кто есть кто?', zh: '谁是谁？' },
  lead: {
    en: 'The same person keeps their card and their games. Someone else gets an account of their own.',
    ru: 'У того же человека останутся его карточка и игры. Другой человек получит свою учётную запись.',
    zh: '同一个人会保留其登录卡和对局记录；另一个人会获得自己的账号。',
  },
  who: { en: 'Who is this?', ru: 'Кто это?', zh: '这是谁？' },
  askAgain: { en: 'Ask again who this is', ru: 'Заново указать, кто это', zh: '重新确认这是谁' },
  same: (name: string) => ({
    en: `The same person as ${name}`,
    ru: `Тот же человек: ${name}`,
    zh: `与${name}是同一人`,
  }),
  renamed: (name: string) => ({
    en: `will be renamed ${name}`,
    ru: `новое имя: ${name}`,
    zh: `将改名为${name}`,
  }),
  someoneElse: { en: 'Someone else', ru: 'Другой человек', zh: '另一个人' },
  ownAccount: { en: 'Gets a new account', ru: 'Получит новую запись', zh: '将获得新账号' },
  allSame: { en: 'All are the same people', ru: 'Это всё те же люди', zh: '全部是同一人' },
  allNew: { en: 'All are other people', ru: 'Это всё другие люди', zh: '全部是其他人' },
  answered: (done: number, all: number) => ({
    en: `${done} of ${all} answered`,
    ru: `Отвечено: ${done} из ${all}`,
    zh: `已回答 ${done} / ${all}`,
  }),
});

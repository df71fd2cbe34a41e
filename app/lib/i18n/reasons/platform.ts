import type { Reasons } from '$lib/i18n/index.ts';

export const reasons: Reasons = {
  TEXT_EMPTY: {
    en: 'A required field is empty.',
    ru: 'Обязательное поле не заполнено.',
    zh: '必填项不能为空。',
  },
  TEXT_TOO_LONG: ({ max }) => ({
    en: `That is too long: the most is ${max} characters.`,
    ru: `Слишком длинно. Наибольшее число символов: ${max}.`,
    zh: `内容过长，最多 ${max} 个字符。`,
  }),
  TEXT_UNPRINTABLE: {
    en: 'The text holds an invisible control character. Type it again.',
    ru: 'В тексте есть невидимый управляющий символ. Наберите его заново.',
    zh: '文本含有不可见的控制字符，请重新输入。',
  },
  DISK_FULL: {
    en: 'The server’s disk is full. Free some space, then try again.',
    ru: 'На диске сервера нет места. Освободите его и повторите.',
    zh: '服务器磁盘已满，请释放空间后重试。',
  },
  PAGE_SIZE: ({ max }) => ({
    en: `A page holds at most ${max} items.`,
    ru: `Наибольший размер страницы: ${max}.`,
    zh: `每页最多 ${max} 项。`,
  }),
  BAD_CURSOR: {
    en: 'That page of the list does not exist. Reload and try again.',
    ru: 'Такой страницы в списке нет. Обновите страницу.',
    zh: '列表中没有这一页，请刷新后重试。',
  },
  READ_ONLY: {
    en: 'This token may read, but not change anything.',
    ru: 'Этот токен позволяет только читать.',
    zh: '此令牌为只读。',
  },
};

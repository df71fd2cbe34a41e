import type { Reasons } from '../refusals.ts';

export const reasons: Reasons = {
  TOO_FAST: ({ seconds }) => ({
    en: `Too many tries. Try again in ${seconds} s.`,
    ru: `Слишком много попыток. Повторите через ${seconds} с.`,
    zh: `尝试次数过多，请在 ${seconds} 秒后重试。`,
  }),
  TOO_MANY_GAMES: ({ max }) => ({
    en: `You have started ${max} games that are still running. Finish or leave some first.`,
    ru: `У вас слишком много незаконченных партий (предел: ${max}). Сначала доиграйте или покиньте часть из них.`,
    zh: `你发起的对局中已有 ${max} 局仍在进行。请先结束或退出一些。`,
  }),
  TOO_MANY_CONNECTIONS: {
    en: 'Facedown is open in too many tabs. Close some and try again.',
    ru: 'Facedown открыт в слишком многих вкладках. Закройте часть и повторите.',
    zh: '打开 Facedown 的标签页过多，请关闭一些后重试。',
  },
  TOO_COMPLEX: {
    en: 'That asks the server for too much at once.',
    ru: 'Слишком большой запрос к серверу.',
    zh: '一次向服务器请求的内容过多。',
  },
  REQUEST_TOO_LARGE: {
    en: 'That is too large to send.',
    ru: 'Слишком большой объём для отправки.',
    zh: '内容过大，无法发送。',
  },
  TEXT_BROKEN: {
    en: 'The text holds a character that cannot be stored. Type it again.',
    ru: 'В тексте есть символ, который нельзя сохранить. Введите текст заново.',
    zh: '文本中含有无法保存的字符，请重新输入。',
  },
};

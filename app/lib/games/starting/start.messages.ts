import { messages } from '../../i18n/index.ts';

export const t = messages({
  start: { en: 'Start the game', ru: 'Начать партию', zh: '开始对局' },
  clock: { en: 'Time for a move', ru: 'Время на ход', zh: '每步限时' },
  noClock: { en: 'No limit', ru: 'Без ограничения', zh: '不限时' },
  otherTime: { en: 'Another time…', ru: 'Другое время…', zh: '自定义…' },
  seconds: { en: 'Seconds, from 5 to 3600', ru: 'Секунды, от 5 до 3600', zh: '秒数（5 至 3600）' },
  clockHint: {
    en: 'When time runs out the server moves. Three times in a row counts as leaving.',
    ru: 'Когда время выйдет, ход сделает сервер. Три раза подряд считаются выходом из партии.',
    zh: '超时后由服务器代为行动，连续三次视为退出。',
  },
  typeName: { en: 'Type a name', ru: 'Начните вводить имя', zh: '输入姓名' },
  dealOrChange: {
    en: 'Change the rules back, or let the computer draw.',
    ru: 'Верните обычные правила или доверьте карты компьютеру.',
    zh: '请改回规则，或改由电脑发牌。',
  },
});

import { messages } from './messages.ts';

/** What to say of a refusal that gives no reason, by its code. OFFLINE and FAULT are the app's own. */
export const codes = messages({
  UNAUTHENTICATED: { en: 'Please sign in.', ru: 'Войдите в систему.', zh: '请先登录。' },
  NOT_FOUND: {
    en: 'There is no such thing here, or it is not yours to see.',
    ru: 'Ничего не найдено, или у вас нет доступа.',
    zh: '内容不存在，或你无权查看。',
  },
  FORBIDDEN: {
    en: 'You are not allowed to do that.',
    ru: 'У вас нет на это прав.',
    zh: '你无权执行此操作。',
  },
  BAD_INPUT: {
    en: 'Something in what you entered is not valid.',
    ru: 'Во введённых данных есть ошибка.',
    zh: '输入的内容有误。',
  },
  STALE: {
    en: 'The game had already moved on, so nothing changed.',
    ru: 'Игра уже ушла вперёд, поэтому ничего не изменилось.',
    zh: '对局已有新进展，此操作未生效。',
  },
  GAME_OVER: { en: 'The game has ended.', ru: 'Игра уже закончилась.', zh: '对局已结束。' },
  PAUSED: { en: 'The game is paused.', ru: 'Игра на паузе.', zh: '对局已暂停。' },
  NOT_YOUR_TURN: { en: 'It is not your turn.', ru: 'Сейчас не ваш ход.', zh: '还没轮到你。' },
  ILLEGAL_MOVE: {
    en: 'That move is not possible now.',
    ru: 'Сейчас так ходить нельзя.',
    zh: '现在不能这样操作。',
  },
  CONFLICT: {
    en: 'That clashes with something that already exists.',
    ru: 'Это противоречит уже существующим данным.',
    zh: '与现有内容冲突。',
  },
  NO_DEALER: {
    en: 'Nobody can deal this game. Use random cards, or have an administrator add someone who is not playing to Department Head.',
    ru: 'Сдавать некому. Выберите случайные карты или попросите администратора добавить в группу «Заведующий кафедрой» того, кто не играет.',
    zh: '没有可用的发牌员。请改用随机发牌，或请管理员将一位不参赛的人加入“系主任”组。',
  },
  RATE_LIMITED: {
    en: 'Too many tries. Wait a moment and try again.',
    ru: 'Слишком много попыток. Подождите немного и повторите.',
    zh: '尝试次数过多，请稍后再试。',
  },
  UNAVAILABLE: {
    en: 'The server could not answer just now. Try again.',
    ru: 'Сервер сейчас не смог ответить. Повторите попытку.',
    zh: '服务器暂时无法响应，请重试。',
  },
  OFFLINE: {
    en: 'The server cannot be reached. Check your connection.',
    ru: 'Сервер недоступен. Проверьте подключение.',
    zh: '无法连接服务器，请检查网络。',
  },
  FAULT: {
    en: 'Something went wrong. Try again.',
    ru: 'Что-то пошло не так. Повторите попытку.',
    zh: '出错了，请重试。',
  },
});

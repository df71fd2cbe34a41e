import { messages } from '$lib/i18n/index.ts';

export const activities = messages({
  WAITING: { en: 'Ready', ru: 'Ждёт', zh: '已就绪' },
  PLAYING: { en: 'Playing', ru: 'Играет', zh: '对局中' },
  OVERDUE: { en: 'Overdue', ru: 'Медлит', zh: '迟迟未动' },
  AWAITING_DEALER: { en: 'Waits for the dealer', ru: 'Ждёт сдающего', zh: '等待发牌' },
  DEALING: { en: 'Deals', ru: 'Сдаёт', zh: '发牌中' },
  FINISHED: { en: 'Finished', ru: 'Готово', zh: '已完成' },
  REMOVED: { en: 'Removed', ru: 'Удалён(а)', zh: '已移出' },
});

export const filters = messages({
  ALL: { en: 'Everyone', ru: 'Все', zh: '全部' },
  AWAY: { en: 'Not connected', ru: 'Нет связи', zh: '未连接' },
  OVERDUE: { en: 'Overdue', ru: 'Медлят', zh: '迟迟未动' },
  AWAITING_DEALER: { en: 'Wait for the dealer', ru: 'Ждут сдающего', zh: '等待发牌' },
  FINISHED: { en: 'Finished', ru: 'Доиграли', zh: '已完成' },
  REMOVED: { en: 'Removed', ru: 'Удалены', zh: '已移出' },
});

export const t = messages({
  title: { en: 'The class', ru: 'Участники', zh: '参与者' },
  show: { en: 'Whom to show', ru: 'Кого показывать', zh: '显示哪些人' },
  winsOfRound: (round: number) => ({
    en: `Wins in round ${round}`,
    ru: `Победы в раунде ${round}`,
    zh: `第 ${round} 轮的胜局`,
  }),
  nobody: { en: 'Nobody has joined yet', ru: 'Пока никто не вошёл', zh: '还没有人加入' },
  nobodyHint: {
    en: 'Names appear here as people come in.',
    ru: 'Имена появятся здесь, как только люди начнут входить.',
    zh: '有人加入时，名字会显示在这里。',
  },
  guest: { en: 'Guest', ru: 'Гость', zh: '访客' },
  credited: { en: 'Credited', ru: 'Зачтено', zh: '已关联' },
  botMoves: { en: 'A bot moves', ru: 'Ходит бот', zh: '机器人代打' },
  name: { en: 'Name in this lesson', ru: 'Имя на этом занятии', zh: '本节课中的名字' },
  rename: { en: 'Rename', ru: 'Переименовать', zh: '改名' },
  standIn: {
    en: 'Let a bot move until they are back',
    ru: 'Пусть ходит бот, пока не вернётся',
    zh: '让机器人代打，直到其回来',
  },
  giveBack: { en: 'Give the seat back', ru: 'Вернуть место', zh: '交还座位' },
  otherPhone: {
    en: 'Get them in on another phone',
    ru: 'Впустить с другого телефона',
    zh: '让其换一部手机进入',
  },
  passHint: {
    en: 'For this guest’s eyes only. It works once, within ten minutes, and signs the old phone out. A game with hidden cards starts afresh, so that nobody else sees its cards.',
    ru: 'Покажите только этому гостю. Пропуск действует один раз в течение десяти минут и отключает старый телефон. Партия с закрытыми картами начнётся заново, чтобы никто не увидел чужих карт.',
    zh: '只给这位访客看。十分钟内有效，仅可使用一次，旧手机会被登出。进行中的暗牌对局会重新开局，以免别人看到手牌。',
  },
  remove: { en: 'Remove from the lesson', ru: 'Удалить с занятия', zh: '移出这节课' },
  removeTitle: (name: string) => ({
    en: `Remove ${name}?`,
    ru: `Удалить участника ${name}?`,
    zh: `移出 ${name}？`,
  }),
  removeBody: {
    en: 'They leave their running game. You can let them back in.',
    ru: 'Участник выйдет из идущей партии. Его можно будет впустить обратно.',
    zh: '对方将退出进行中的对局。之后可以再放其进来。',
  },
  readmit: { en: 'Let back in', ru: 'Впустить обратно', zh: '重新放入' },
});

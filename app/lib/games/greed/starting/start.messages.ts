import { messages } from '$lib/i18n/index.ts';

export const t = messages({
  where: { en: 'How to play', ru: 'Как играть', zh: '游戏方式' },
  ownDevices: { en: 'Own devices', ru: 'Каждый у себя', zh: '各用各的设备' },
  seatHint: { en: 'Seat anyone you like.', ru: 'Посадите за стол кого угодно.', zh: '可安排任何人入座。' },
  inviteHint: {
    en: 'Alone, or invite classmates.',
    ru: 'В одиночку или с одногруппниками.',
    zh: '单人游戏，或邀请同学。',
  },
  oneDevice: { en: 'One device', ru: 'Одно устройство', zh: '共用一台设备' },
  oneDeviceHint: {
    en: 'Type names and pass it round.',
    ru: 'Введите имена и передавайте по кругу.',
    zh: '输入名字，轮流操作。',
  },
  order: { en: 'Players, in playing order', ru: 'Игроки в порядке ходов', zh: '玩家（按行动顺序）' },
  add: { en: 'Add a player', ru: 'Добавить игрока', zh: '添加玩家' },
  remove: (name: string) => ({ en: `Remove ${name}`, ru: `Убрать: ${name}`, zh: `移除${name}` }),
  earlier: (name: string) => ({ en: `Move ${name} up`, ru: `Поднять выше: ${name}`, zh: `将${name}前移` }),
  namesHint: (most: number) => ({
    en: `One name a line, up to ${most}.`,
    ru: `По одному имени в строке, не больше ${most}.`,
    zh: `每行一个名字，最多 ${most} 个。`,
  }),
});

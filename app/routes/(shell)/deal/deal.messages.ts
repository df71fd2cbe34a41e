import { messages } from '$lib/i18n/index.ts';

export const t = messages({
  title: { en: 'Deal', ru: 'Сдача карт', zh: '发牌' },
  queue: (count: number) => ({
    en: `Waiting for a card: ${count}`,
    ru: `Ждут карту: ${count}`,
    zh: `等待发牌：${count}`,
  }),
  nobody: { en: 'Nobody is waiting for a card', ru: 'Карту никто не ждёт', zh: '没有人在等牌' },
  nobodyHint: {
    en: 'When a player asks for one, draw it from your pack and enter it here.',
    ru: 'Когда игрок попросит карту, вытяните её из колоды и введите здесь.',
    zh: '玩家要牌时，请从牌堆抽一张并在此录入。',
  },
  gone: (name: string) => ({
    en: `${name} no longer waits: the card came from elsewhere, or the game is paused or over.`,
    ru: `${name} больше не ждёт: карта уже сдана, либо партия на паузе или закончилась.`,
    zh: `${name}已不再等待：牌已由他人发出，或对局已暂停、结束。`,
  }),
});

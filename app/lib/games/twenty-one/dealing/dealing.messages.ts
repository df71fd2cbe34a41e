import { messages } from '$lib/i18n/index.ts';

export const t = messages({
  pad: { en: 'The card that was drawn', ru: 'Вытянутая карта', zh: '抽到的牌' },
  choose: { en: 'Choose the card', ru: 'Выберите карту', zh: '请选择牌面' },
  noSuchCard: (typed: string) => ({
    en: `No card is worth ${typed}`,
    ru: `Карты ${typed} в колоде нет`,
    zh: `没有 ${typed} 点的牌`,
  }),
  deal: (face: string, name: string) => ({
    en: `Deal ${face} to ${name}`,
    ru: `Сдать: ${face} → ${name}`,
    zh: `把 ${face} 发给${name}`,
  }),
  keys: {
    en: 'Keys: 6 to 11, J, Q, K, A. Enter deals, Esc clears.',
    ru: 'Клавиши: 6–11, J, Q, K, A. Enter — сдать, Esc — сбросить.',
    zh: '按键：6 至 11、J、Q、K、A。Enter 发牌，Esc 清除。',
  },
  // It stays on the screen, so it does not name the card.
  dealt: (name: string) => ({
    en: `Your card for ${name} counted.`,
    ru: `Карта засчитана: ${name}.`,
    zh: `发给${name}的牌已生效。`,
  }),
  tooLate: (name: string) => ({
    en: `Your card for ${name} did not count: the game had moved on.`,
    ru: `Карта не засчитана (${name}): партия уже ушла вперёд.`,
    zh: `发给${name}的牌未生效：对局已有新进展。`,
  }),
  unknown: (name: string) => ({
    en: `No answer came about the card for ${name}. If it is still asked for, enter it again.`,
    ru: `Сервер не ответил, засчитана ли карта (${name}). Если её ещё ждут, введите снова.`,
    zh: `未收到服务器对${name}这张牌的回应。如果仍在等牌，请重新录入。`,
  }),
});

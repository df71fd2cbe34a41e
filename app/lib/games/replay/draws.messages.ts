import { messages } from '$lib/i18n/index.ts';

export const t = messages({
  intro: {
    en: 'Before the first move the server fixed a secret seed and published its fingerprint. The seed is now shown, and your browser has worked the draws out again from it.',
    ru: 'До первого хода сервер выбрал секретное зерно и опубликовал его отпечаток. Теперь зерно открыто, и ваш браузер заново вычислил по нему весь жребий.',
    zh: '第一步之前，服务器已确定一个秘密种子并公布了它的指纹。现在种子已公开，你的浏览器据此重新计算了所有随机结果。',
  },
  seedMatches: {
    en: 'The seed matches the fingerprint that this browser saw while the game was running.',
    ru: 'Зерно совпадает с отпечатком, который этот браузер видел во время партии.',
    zh: '种子与本浏览器在对局进行时看到的指纹一致。',
  },
  seedUnwitnessed: {
    en: 'The seed matches the fingerprint that the server gives now. This browser did not see the game running, so it cannot vouch that the fingerprint was the same then.',
    ru: 'Зерно совпадает с отпечатком, который сервер показывает сейчас. Этот браузер не видел партию в ходе игры и не может подтвердить, что отпечаток был тем же.',
    zh: '种子与服务器现在给出的指纹一致。本浏览器未见过进行中的对局，无法证实当时的指纹相同。',
  },
  seedDiffers: {
    en: 'The seed does not match the fingerprint.',
    ru: 'Зерно не совпадает с отпечатком.',
    zh: '种子与指纹不一致。',
  },
  drawsMatch: (count: number) => ({
    en: `Every draw follows from the seed: ${count} checked.`,
    ru: `Весь жребий следует из зерна. Проверено значений: ${count}.`,
    zh: `所有随机结果均由种子得出，已核对 ${count} 个。`,
  }),
  drawDiffers: (position: number) => ({
    en: `Draw ${position} does not follow from the seed.`,
    ru: `Значение № ${position} не следует из зерна.`,
    zh: `第 ${position} 个随机结果与种子不符。`,
  }),
  noDraws: {
    en: 'The server drew nothing in this game. Cards from a dealer cannot be checked this way.',
    ru: 'В этой партии сервер ничего не тянул. Карты от сдающего так проверить нельзя.',
    zh: '本局服务器没有生成随机结果；发牌员录入的牌无法这样验证。',
  },
  commitment: {
    en: 'Fingerprint (SHA-256 of the seed)',
    ru: 'Отпечаток (SHA-256 зерна)',
    zh: '指纹（种子的 SHA-256）',
  },
  seed: { en: 'Seed', ru: 'Зерно', zh: '种子' },
  copySeed: { en: 'Copy the seed', ru: 'Копировать зерно', zh: '复制种子' },
  computed: {
    en: 'Draws worked out from the seed',
    ru: 'Жребий, вычисленный по зерну',
    zh: '由种子算出的结果',
  },
});

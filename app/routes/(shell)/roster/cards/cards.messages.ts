import { messages, pluralEn, pluralRu } from '$lib/i18n/index.ts';

export const t = messages({
  title: { en: 'Sign-in cards', ru: 'Карточки для входа', zh: '登录卡' },
  count: (n: number) => ({
    en: pluralEn(n, 'card', 'cards'),
    ru: pluralRu(n, 'карточка', 'карточки', 'карточек'),
    zh: `共 ${n} 张`,
  }),
  batch: { en: 'Cards to print', ru: 'Какие карточки печатать', zh: '打印范围' },
  print: { en: 'Print', ru: 'Печать', zh: '打印' },
  newCard: { en: 'New card', ru: 'Новая карточка', zh: '新登录卡' },
  newCardFor: (name: string) => ({
    en: `New card for ${name}`,
    ru: `Новая карточка: ${name}`,
    zh: `新登录卡：${name}`,
  }),
  replaceFor: (name: string) => ({
    en: `Issue a new card for ${name}?`,
    ru: `Выдать новую карточку: ${name}?`,
    zh: `为${name}补发登录卡？`,
  }),
  replaceBody: {
    en: 'Their old card or password stops working, they are signed out everywhere, and they will see that you did this.',
    ru: 'Прежняя карточка или пароль перестанут действовать, все сеансы завершатся, а владелец увидит, что это сделали вы.',
    zh: '原登录卡或密码将失效，所有设备都会退出登录，对方会看到这是你操作的。',
  },
  issue: { en: 'Issue the card', ru: 'Выдать карточку', zh: '发卡' },
  issueMany: { en: 'Make the cards', ru: 'Создать карточки', zh: '生成登录卡' },
  forWhom: { en: 'For whom?', ru: 'Для кого?', zh: '发给谁？' },
  onlyMissing: { en: 'Those who have none', ru: 'Для тех, у кого её нет', zh: '还没有的人' },
  onlyMissingHint: {
    en: 'Whoever can sign in already keeps their card or password.',
    ru: 'У тех, кто уже может войти, ничего не изменится.',
    zh: '已能登录的人保留原登录卡或密码。',
  },
  everyone: { en: 'Everyone selected', ru: 'Для всех выбранных', zh: '所有已选的人' },
  noneMissing: {
    en: 'They can all sign in already.',
    ru: 'Все они уже могут войти.',
    zh: '这些人都已经可以登录。',
  },
  shownOnce: {
    en: 'Print these now, or save them as PDF: the codes are not kept and cannot be shown again.',
    ru: 'Распечатайте карточки или сохраните их в PDF сейчас: коды не хранятся, и показать их снова нельзя.',
    zh: '请立即打印或另存为 PDF：登录码不会保存，之后无法再次查看。',
  },
  shownOnceSingle: {
    en: 'Show or print it now: the code cannot be shown again.',
    ru: 'Покажите или распечатайте её сейчас: снова показать код нельзя.',
    zh: '请现在出示或打印：登录码无法再次查看。',
  },
  noQr: {
    en: 'They have no QR code, because this server has no lasting address (FACEDOWN_PUBLIC_URL).',
    ru: 'QR-кода на них нет, потому что у сервера нет постоянного адреса (FACEDOWN_PUBLIC_URL).',
    zh: '本服务器没有固定地址（FACEDOWN_PUBLIC_URL），因此卡上没有二维码。',
  },
  none: { en: 'No cards to show', ru: 'Карточек нет', zh: '没有可显示的登录卡' },
  noneHint: {
    en: 'Cards are shown once, when they are made. Select people to make new ones.',
    ru: 'Карточки видны один раз, сразу после создания. Выберите людей, чтобы создать новые.',
    zh: '登录卡只在生成时显示一次。请选择人员重新生成。',
  },
  toPeople: { en: 'Choose people', ru: 'Выбрать людей', zh: '选择人员' },
  qr: { en: 'QR code that signs in', ru: 'QR-код для входа', zh: '登录二维码' },
  how: {
    en: 'Open the address your teacher shows, choose “Sign in with a card” and type this code. Keep it to yourself.',
    ru: 'Откройте адрес, который покажет преподаватель, выберите «Войти по карточке» и введите этот код. Никому его не показывайте.',
    zh: '打开教师出示的网址，选择“用登录卡登录”并输入此码。请勿告诉他人。',
  },
  howAt: (address: string) => ({
    en: `Scan, or type this code at ${address}. Keep it to yourself.`,
    ru: `Отсканируйте или введите код на ${address}. Никому его не показывайте.`,
    zh: `扫码，或在 ${address} 输入此码。请勿告诉他人。`,
  }),
});

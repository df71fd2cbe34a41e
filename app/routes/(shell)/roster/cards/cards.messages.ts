import { messages, pluralEn, pluralRu } from '$lib/i18n/index.ts';

export const t = messages({
  title: { en: 'Sign-in cards', ru: 'Карточки для входа', zh: '登录卡' },
  count: (n: number) => ({
    en: pluralEn(n, 'card', 'cards'),
    ru: pluralRu(n, 'карточка', 'карточки', 'карточек'),
    zh: `共 ${n} 张`,
  }),
  firstOf: (n: number, total: number) => ({
    en: `The first ${n} of ${total}. The next follow when these are marked as printed.`,
    ru: `Первые ${n} из ${total}. Следующие появятся, когда вы отметите эти как напечатанные.`,
    zh: `共 ${total} 张，这是前 ${n} 张。标记为已打印后显示下一批。`,
  }),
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
    en: 'No cards were made: they have a card or a password already, or are deactivated.',
    ru: 'Карточки не созданы: у этих людей уже есть карточка или пароль, либо они отключены.',
    zh: '未生成登录卡：这些人已有登录卡或密码，或已停用。',
  },
  answerLost: {
    en: 'No answer came. Try again: no card is lost.',
    ru: 'Ответ не пришёл. Повторите: карточки не пропадут.',
    zh: '没有收到回应。请重试，登录卡不会丢失。',
  },
  waits: {
    en: 'Print these or save them as PDF. They wait here until you mark them as printed or sign out.',
    ru: 'Распечатайте карточки или сохраните их в PDF. Они останутся здесь, пока вы не отметите их как напечатанные или не выйдете.',
    zh: '请打印或另存为 PDF。在你标记为已打印或退出登录之前，它们会保留在这里。',
  },
  waitsSingle: {
    en: 'Show it to them, or print it. Once they have it, the code cannot be shown again.',
    ru: 'Покажите или распечатайте карточку. После вручения снова показать код нельзя.',
    zh: '请出示给本人或打印。交付后将无法再次查看登录码。',
  },
  handedOver: { en: 'They have it', ru: 'Вручена', zh: '已交付' },
  markPrinted: { en: 'Mark as printed', ru: 'Уже напечатаны', zh: '标记为已打印' },
  didTheyPrint: (n: number) => ({
    en: n === 1 ? 'Is the card printed or saved?' : `Are all ${n} cards printed or saved?`,
    ru: n === 1 ? 'Карточка напечатана или сохранена?' : `Все карточки (${n}) напечатаны или сохранены?`,
    zh: `这 ${n} 张登录卡都已打印或保存了吗？`,
  }),
  didTheyPrintBody: {
    en: 'Check the paper first. After this, the codes cannot be shown again.',
    ru: 'Сначала проверьте распечатку. После этого показать коды снова будет нельзя.',
    zh: '请先检查打印结果。确认后将无法再次查看登录码。',
  },
  theyDid: { en: 'Yes, hide the codes', ru: 'Да, скрыть коды', zh: '是，隐藏登录码' },
  ready: (n: number) => ({
    en: `${pluralEn(n, 'card is', 'cards are')} ready to hand out`,
    ru: `Можно раздавать карточки: ${n}`,
    zh: `${n} 张登录卡可以分发了`,
  }),
  outdated: (names: string) => ({
    en: `These cards were replaced after being shown here, and will not work: ${names}.`,
    ru: `Эти карточки за это время были заменены и уже не действуют: ${names}.`,
    zh: `以下人员的登录卡在显示之后已被替换，无法使用：${names}。`,
  }),
  waiting: (n: number) => ({
    en: `${pluralEn(n, 'card is', 'cards are')} waiting to be printed.`,
    ru: `Карточек ждёт печати: ${n}.`,
    zh: `有 ${n} 张登录卡等待打印。`,
  }),
  openCards: { en: 'Open the cards', ru: 'Открыть карточки', zh: '查看登录卡' },
  strandedNotice: (n: number) => ({
    en: `${pluralEn(n, 'person has a card', 'people have cards')} that nobody has marked as printed.`,
    ru: `Карточек, которые никто не отметил как напечатанные: ${n}.`,
    zh: `有 ${n} 人的登录卡尚无人标记为已打印。`,
  }),
  showWho: { en: 'Show who', ru: 'Показать, чьи', zh: '查看名单' },
  stranded: (n: number) => ({
    en: `Replace ${pluralEn(n, 'card', 'cards')} that may never have been printed?`,
    ru: `Заменить карточки, которые, возможно, не были напечатаны (${n})?`,
    zh: `要替换 ${n} 张可能从未打印的登录卡吗？`,
  }),
  strandedBody: {
    en: 'Cards made by a colleague, on another device or before you signed out cannot be shown here. Nobody has used these or marked them as printed. If they were printed after all, replacing stops them working.',
    ru: 'Карточки, созданные коллегой, на другом устройстве или до вашего выхода, здесь показать нельзя. Этими никто не пользовался, и напечатанными они не отмечены. Если их всё же напечатали, после замены они перестанут действовать.',
    zh: '由同事、在其他设备上或在你退出登录前生成的登录卡无法在此显示。这些卡无人用过，也未标记为已打印。如果其实已经打印，替换后将失效。',
  },
  replace: { en: 'Replace', ru: 'Заменить', zh: '替换' },
  noQr: {
    en: 'They have no QR code, because this server has no lasting address (FACEDOWN_PUBLIC_URL).',
    ru: 'QR-кода на них нет, потому что у сервера нет постоянного адреса (FACEDOWN_PUBLIC_URL).',
    zh: '本服务器没有固定地址（FACEDOWN_PUBLIC_URL），因此卡上没有二维码。',
  },
  none: {
    en: 'No cards are waiting here',
    ru: 'Здесь нет карточек для печати',
    zh: '这里没有待打印的登录卡',
  },
  noneHint: {
    en: 'Codes are not kept once they are printed or you sign out. Select people to make new cards.',
    ru: 'После печати или вашего выхода коды не хранятся. Выберите людей, чтобы создать новые карточки.',
    zh: '打印或退出登录后不再保留登录码。请选择人员生成新卡。',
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

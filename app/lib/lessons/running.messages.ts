import { messages, pluralEn, pluralRu } from '../i18n/index.ts';

export const t = messages({
  whatToPlay: { en: 'What to play', ru: 'Во что играем', zh: '玩什么' },
  gamesEach: { en: 'Games each', ru: 'Партий на каждого', zh: '每人局数' },
  tableSize: { en: 'Seats at a table', ru: 'Мест за столом', zh: '每桌人数' },
  yourSeat: { en: 'Your moves', ru: 'Ваши ходы', zh: '你的操作' },
  byHand: { en: 'I make them', ru: 'Делаю сам(а)', zh: '我自己来' },
  byBot: { en: 'A bot makes them', ru: 'Делает бот', zh: '交给机器人' },
  coach: { en: 'Coach', ru: 'Тренер', zh: '教练' },
  coachHint: {
    en: 'Players may ask for the best move.',
    ru: 'Игроки могут узнать лучший ход.',
    zh: '玩家可以查看最佳走法。',
  },
  dealt: {
    en: 'Real cards, entered by dealers',
    ru: 'Настоящие карты, их вводят сдающие',
    zh: '使用实体牌，由发牌员录入',
  },
  dealtHint: {
    en: 'Otherwise the computer draws them.',
    ru: 'Иначе карты выдаёт компьютер.',
    zh: '否则由电脑随机发牌。',
  },
  dealers: {
    en: 'Who deals (everyone, if you tick nobody)',
    ru: 'Кто сдаёт (если никого не отметить, то все)',
    zh: '由谁发牌（不勾选则为所有人）',
  },
  noDealers: {
    en: 'Department Head has no members, so nobody can deal.',
    ru: 'В группе «Заведующий кафедрой» никого нет, сдавать некому.',
    zh: '“系主任”组没有成员，无人可以发牌。',
  },
  cardsAhead: (cards: number, each: number) => ({
    en: `The dealers will have to enter about ${pluralEn(cards, 'card', 'cards')}: ${each} each.`,
    ru: `Сдающим придётся ввести примерно ${pluralRu(cards, 'карту', 'карты', 'карт')}: по ${each} каждому.`,
    zh: `发牌员大约需要录入 ${cards} 张牌，每人 ${each} 张。`,
  }),
  start: (number: number) => ({
    en: `Start round ${number}`,
    ru: `Начать раунд ${number}`,
    zh: `开始第 ${number} 轮`,
  }),
  nobodyYet: {
    en: 'A round can start once someone has joined.',
    ru: 'Раунд можно начать, когда кто-нибудь войдёт.',
    zh: '有人加入后即可开始。',
  },
  standIns: (count: number) => ({
    en: `A bot will go on moving for ${pluralEn(count, 'student', 'students')}, until they press “I am back” or you give the seat back.`,
    ru: `Бот продолжит ходить за ${pluralRu(count, 'студента', 'студентов', 'студентов')}, пока не нажата кнопка «Я здесь» или вы не вернёте место.`,
    zh: `机器人将继续替 ${count} 名学生代打，直到他们点“我回来了”或你交还座位。`,
  }),
  pause: { en: 'Pause', ru: 'Пауза', zh: '暂停' },
  resume: { en: 'Resume', ru: 'Продолжить', zh: '继续' },
  end: { en: 'End the round', ru: 'Завершить раунд', zh: '结束本轮' },
  endTitle: { en: 'End the round now?', ru: 'Завершить раунд сейчас?', zh: '现在结束本轮？' },
  endBody: {
    en: 'Running games are abandoned. The decisions made in them still count.',
    ru: 'Идущие партии будут прерваны. Принятые в них решения всё равно учитываются.',
    zh: '进行中的对局将被中止，其中已做出的决策仍会计入。',
  },
  release: { en: 'Let the computer deal', ru: 'Пусть сдаёт компьютер', zh: '改由电脑发牌' },
  botTakesOver: { en: 'Let a bot play for me', ru: 'Пусть за меня играет бот', zh: '让机器人替我玩' },
  takeBack: { en: 'Play myself', ru: 'Играть самому', zh: '我自己玩' },
  readAll: {
    en: 'Mark my results as read',
    ru: 'Отметить мои результаты прочитанными',
    zh: '将我的结果全部标为已读',
  },
  queue: { en: 'Your games', ru: 'Ваши партии', zh: '你的对局' },
  waitingForYou: (count: number) => ({
    en: count === 0 ? 'Nobody is waiting for you' : `${pluralEn(count, 'game waits', 'games wait')} for you`,
    ru:
      count === 0
        ? 'Вашего хода никто не ждёт'
        : `Вашего хода ${count % 10 === 1 && count % 100 !== 11 ? 'ждёт' : 'ждут'} ${pluralRu(count, 'партия', 'партии', 'партий')}`,
    zh: count === 0 ? '暂时没有人等你' : `${count} 局在等你`,
  }),
  nextAppears: {
    en: 'The next game that needs your move will appear here.',
    ru: 'Здесь появится следующая партия, где нужен ваш ход.',
    zh: '下一局轮到你时会显示在这里。',
  },
  uncover: { en: 'Show my cards', ru: 'Показать мои карты', zh: '显示我的牌' },
  cover: { en: 'Cover my cards', ru: 'Закрыть мои карты', zh: '盖住我的牌' },
  coverHint: {
    en: 'Anyone who sees this screen will see your cards.',
    ru: 'Ваши карты увидит каждый, кто видит этот экран.',
    zh: '能看到此屏幕的人都会看到你的牌。',
  },
  openAt: { en: 'Scan, or open', ru: 'Отсканируйте или откройте', zh: '扫码，或打开' },
  andType: { en: 'and enter the code', ru: 'и введите код', zh: '并输入代码' },
  qr: { en: 'QR code for joining', ru: 'QR-код для входа', zh: '加入课堂的二维码' },
  locked: { en: 'The door is locked', ru: 'Вход закрыт', zh: '入口已锁定' },
  unreachable: {
    en: 'Phones cannot reach this address: it works on this computer only.',
    ru: 'С телефонов этот адрес недоступен: он работает только на этом компьютере.',
    zh: '手机无法访问此地址：它只在本机有效。',
  },
});

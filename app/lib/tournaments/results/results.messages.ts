import { messages } from '../../i18n/index.ts';

export const t = messages({
  standings: { en: 'Standings', ru: 'Таблица результатов', zh: '排名' },
  leaders: { en: 'The leaders', ru: 'Лидеры', zh: '领先者' },
  place: { en: 'Place', ru: 'Место', zh: '名次' },
  name: { en: 'Name', ru: 'Имя', zh: '姓名' },
  score: { en: 'Score', ru: 'Результат', zh: '得分' },
  scoreMeans: {
    en: 'A score is the mean chance of winning against every other entry, over both seats.',
    ru: 'Результат — средний шанс победить каждую из остальных стратегий, играя и первым, и вторым.',
    zh: '得分是对其他每个策略的平均胜率，先手和后手各占一半。',
  },
  againstBestPlay: { en: 'Against best play', ru: 'Против лучшей игры', zh: '对最佳策略' },
  bestReply: {
    en: 'The best reply to it wins',
    ru: 'Лучший ответ на неё выигрывает',
    zh: '针对它的最佳应对的胜率',
  },
  costliestMarked: {
    en: 'The marked line gives away most against best play.',
    ru: 'Отмеченная строка отдаёт больше всего против лучшей игры.',
    zh: '标出的那一条在对阵最佳策略时损失最大。',
  },
  change: { en: 'Change', ru: 'Изменение', zh: '变化' },
  up: (places: number) => ({ en: `up ${places}`, ru: `выше на ${places}`, zh: `上升 ${places} 名` }),
  down: (places: number) => ({ en: `down ${places}`, ru: `ниже на ${places}`, zh: `下降 ${places} 名` }),
  strategy: { en: 'Strategy', ru: 'Стратегия', zh: '策略' },
  strategyOf: (name: string) => ({ en: `Strategy: ${name}`, ru: `Стратегия: ${name}`, zh: `策略：${name}` }),
  entry: (position: number) => ({
    en: `Entry ${position}`,
    ru: `Стратегия ${position}`,
    zh: `策略 ${position}`,
  }),
  alsoSharing: (count: number, place: number) => ({
    en: `and ${count} more in place ${place}`,
    ru: `и ещё ${count} на месте ${place}`,
    zh: `另有 ${count} 个并列第 ${place} 名`,
  }),
  winningStrategy: { en: 'The winning strategy', ru: 'Стратегия победителя', zh: '获胜的策略' },
  nobody: { en: 'Nobody entered', ru: 'Никто не участвовал', zh: '没有人参赛' },
  alone: {
    en: 'There was only one entry, so it met nobody but best play.',
    ru: 'Стратегия была всего одна, поэтому она встретилась только с лучшей игрой.',
    zh: '只有一个策略参赛，所以它只与最佳策略对局。',
  },
  crossTable: { en: 'Who beats whom', ru: 'Кто кого побеждает', zh: '谁胜谁' },
  amongLeaders: {
    en: 'Who beats whom in the top ten',
    ru: 'Кто кого побеждает в первой десятке',
    zh: '前十名之间谁胜谁',
  },
  wholeField: {
    en: 'The whole field, in ten bands',
    ru: 'Все участники, в десяти группах',
    zh: '全体参赛者，分成十组',
  },
  howToRead: {
    en: 'The row’s chance against the column, in per cent. Blue wins and red loses.',
    ru: 'Шанс строки против столбца, в процентах. Синий — перевес, красный — отставание.',
    zh: '数字是该行对该列的胜率（%）。蓝色占优，红色落后。',
  },
  places: { en: 'Places', ru: 'Места', zh: '名次' },
  rows: { en: 'Rows', ru: 'Строки', zh: '行' },
  columns: { en: 'Columns', ru: 'Столбцы', zh: '列' },
  bestPlay: { en: 'And best play?', ru: 'А лучшая игра?', zh: '那最佳策略呢？' },
  bestPlayPlace: (place: number, of: number) => ({
    en: `Best play would have taken place ${place} of ${of}.`,
    ru: `Лучшая игра заняла бы место ${place} из ${of}.`,
    zh: `如果最佳策略参赛，它会在 ${of} 个策略中排第 ${place} 名。`,
  }),
  againstWinner: {
    en: 'Best play against the winner',
    ru: 'Лучшая игра против победителя',
    zh: '最佳策略对冠军',
  },
  againstField: { en: 'Best play against everyone', ru: 'Лучшая игра против всех', zh: '最佳策略对全体' },
  winnerAgainstField: {
    en: 'The winner, with best play in the field',
    ru: 'Победитель против всех, включая её',
    zh: '冠军对全体（含最佳策略）',
  },
  whyNot: {
    en: 'Best play cannot be beaten, but it expects a perfect opponent and does not hunt for mistakes. A tournament pays for every mistake that you punish, so a strategy that fits this field can come out ahead.',
    ru: 'Лучшую игру нельзя обыграть, но она ждёт безупречного соперника и не охотится за ошибками. А турнир вознаграждает за каждую наказанную ошибку, поэтому стратегия, подобранная под этих соперников, может оказаться выше.',
    zh: '最佳策略不会被击败，但它假定对手完美，并不专门利用对手的失误。锦标赛却奖励每一次对失误的利用，所以针对这群对手的策略可能排得更高。',
  },
  notBoundTo: {
    en: 'It need not have come first. Best play cannot be beaten, but it does not hunt for mistakes: a strategy built to punish this field’s habits can score more.',
    ru: 'Первое место ей не гарантировано. Лучшую игру нельзя обыграть, но она не охотится за ошибками: стратегия, которая наказывает привычки этих соперников, может набрать больше.',
    zh: '它并非必然第一。最佳策略不会被击败，但它不专门利用失误：针对这群对手的习惯而设计的策略可能得分更高。',
  },
  sinceLastRun: { en: 'Since the last run', ru: 'По сравнению с прошлым туром', zh: '与上一次相比' },
  classChance: {
    en: 'The class’s mean chance against best play',
    ru: 'Средний шанс группы против лучшей игры',
    zh: '全班对最佳策略的平均胜率',
  },
});

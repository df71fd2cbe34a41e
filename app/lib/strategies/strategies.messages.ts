import { messages } from '../i18n/index.ts';

export const t = messages({
  title: { en: 'Write a strategy', ru: 'Своя стратегия', zh: '编写策略' },
  lead: {
    en: 'Say what to do in each position, and see its exact chances, with no luck in them.',
    ru: 'Опишите, как ходить в каждой позиции, и узнайте точные шансы, без всякого везения.',
    zh: '写下每种局面该怎么做，看看不含运气的准确胜率。',
  },
  game: { en: 'Game', ru: 'Игра', zh: '游戏' },
  changeRules: { en: 'Change the rules', ru: 'Изменить правила', zh: '修改规则' },
  unknownGame: {
    en: 'This app cannot show strategies for this game.',
    ru: 'Приложение не умеет показывать стратегии для этой игры.',
    zh: '本应用无法显示这种游戏的策略。',
  },
  yours: { en: 'Your strategy', ru: 'Ваша стратегия', zh: '你的策略' },
  firstDecides: {
    en: 'The first line that fits decides. Tap a line to change it.',
    ru: 'Решает первая подходящая строка. Нажмите на строку, чтобы изменить её.',
    zh: '从上往下，第一条符合的说了算。点一条即可修改。',
  },
  line: (line: number) => ({ en: `Line ${line}`, ru: `Строка ${line}`, zh: `第 ${line} 条` }),
  newLine: { en: 'New line', ru: 'Новая строка', zh: '新的一条' },
  addLine: { en: 'Add a line', ru: 'Добавить строку', zh: '添加一条' },
  full: (max: number) => ({
    en: `A strategy has at most ${max} lines.`,
    ru: `В стратегии не больше ${max} строк.`,
    zh: `一个策略最多 ${max} 条。`,
  }),
  moveUp: (line: number) => ({
    en: `Move line ${line} up`,
    ru: `Поднять строку ${line}`,
    zh: `上移第 ${line} 条`,
  }),
  moveDown: (line: number) => ({
    en: `Move line ${line} down`,
    ru: `Опустить строку ${line}`,
    zh: `下移第 ${line} 条`,
  }),
  moved: (line: number) => ({
    en: `It is now line ${line}.`,
    ru: `Теперь это строка ${line}.`,
    zh: `现在是第 ${line} 条。`,
  }),
  removeLine: { en: 'Remove this line', ru: 'Удалить строку', zh: '删除这一条' },
  undo: { en: 'Undo', ru: 'Отменить', zh: '撤销' },
  startFrom: { en: 'Start from…', ru: 'Начать с…', zh: '从范例开始…' },
  startTitle: { en: 'Start from another strategy', ru: 'Начать с другой стратегии', zh: '从别的策略开始' },
  startHint: {
    en: 'It replaces your lines. Undo brings them back.',
    ru: 'Она заменит ваши строки. Вернуть их можно кнопкой «Отменить».',
    zh: '它会替换你写的内容，点“撤销”可以恢复。',
  },
  entered: { en: 'My entry', ru: 'Моя заявка', zh: '我已提交的策略' },
  ownDraft: { en: 'My own draft', ru: 'Мой черновик', zh: '我自己的草稿' },
  move: { en: 'What to do', ru: 'Что делать', zh: '怎么做' },
  mix: { en: 'Mix the two', ru: 'По жребию', zh: '随机混合' },
  howOften: { en: 'How often', ru: 'Как часто', zh: '频率' },
  condition: (place: number) => ({ en: `Condition ${place}`, ru: `Условие ${place}`, zh: `条件 ${place}` }),
  when: { en: 'When', ru: 'Если', zh: '如果' },
  andWhen: { en: 'And when', ru: 'И если', zh: '并且' },
  addCondition: { en: 'Add a condition', ru: 'Добавить условие', zh: '添加条件' },
  removeCondition: (place: number) => ({
    en: `Remove condition ${place}`,
    ru: `Убрать условие ${place}`,
    zh: `删除条件 ${place}`,
  }),
  comparison: { en: 'Comparison', ru: 'Сравнение', zh: '比较方式' },
  value: { en: 'Value', ru: 'Значение', zh: '数值' },
  from: { en: 'From', ru: 'От', zh: '从' },
  to: { en: 'To', ru: 'До', zh: '到' },
  chances: { en: 'Its chance of winning', ru: 'Шансы на победу', zh: '胜率' },
  exact: {
    en: 'Worked out exactly, moving first in half of the games.',
    ru: 'Точный расчёт: в половине партий она ходит первой.',
    zh: '精确计算，先手后手各占一半。',
  },
  againstCautious: { en: 'Against the cautious bot', ru: 'Против осторожного бота', zh: '对谨慎机器人' },
  againstReckless: { en: 'Against the reckless bot', ru: 'Против азартного бота', zh: '对鲁莽机器人' },
  change: (change: string) => ({
    en: `${change} by the last change`,
    ru: `${change} после правки`,
    zh: `比修改前 ${change}`,
  }),
  map: { en: 'What it does', ru: 'Что она делает', zh: '它会怎么做' },
  any: { en: 'Any', ru: 'Неважно', zh: '不限' },
  mixed: (move: string) => ({
    en: `${move}: times in 10`,
    ru: `${move}: сколько раз из 10`,
    zh: `每 10 次中${move}的次数`,
  }),
  depends: { en: 'Depends on other facts', ru: 'Зависит от другого', zh: '还要看其他条件' },
  unreached: { en: 'It never gets here', ru: 'Сюда она не попадает', zh: '不会走到这里' },
  corner: {
    en: 'The small number is the line that decides.',
    ru: 'Маленькое число — строка, которая решает.',
    zh: '角上的小数字表示由第几条决定。',
  },
  noPositions: {
    en: 'The game has no such position.',
    ru: 'Таких позиций в игре не бывает.',
    zh: '游戏里没有这样的局面。',
  },
  playAgainst: { en: 'Play against it', ru: 'Сыграть против неё', zh: '和它对局' },
  watch: { en: 'Watch it play', ru: 'Посмотреть её игру', zh: '看它对局' },
  opponent: { en: 'Its opponent', ru: 'Её соперник', zh: '它的对手' },
  whoFirst: { en: 'Who moves first', ru: 'Кто ходит первым', zh: '谁先手' },
  notInRecord: {
    en: 'It plays from your seat. The game is not in your record.',
    ru: 'Она играет на вашем месте. В вашу статистику партия не войдёт.',
    zh: '它坐你的座位，这一局不计入你的战绩。',
  },
  backToEditor: { en: 'Back to the strategy', ru: 'Вернуться к стратегии', zh: '回去修改策略' },
});

export const starterNames = messages({
  SIMPLE: { en: 'One simple line', ru: 'Одна простая строка', zh: '最简单的一条' },
  WATCHFUL: { en: 'Watches the opponent', ru: 'Следит за соперником', zh: '留意对手' },
  MIXED: { en: 'Hard to predict', ru: 'Трудно предсказать', zh: '难以预测' },
});

export const comparisons = messages({
  atMost: { en: 'at most', ru: 'не больше', zh: '不超过' },
  atLeast: { en: 'at least', ru: 'не меньше', zh: '不少于' },
  exactly: { en: 'exactly', ru: 'ровно', zh: '正好是' },
  between: { en: 'from … to …', ru: 'от … до …', zh: '从…到…' },
});

export const idleCauses = messages({
  IMPOSSIBLE: {
    en: 'Never applies: the game has no such position.',
    ru: 'Не сработает: таких позиций в игре не бывает.',
    zh: '永远用不上：游戏里没有这样的局面。',
  },
  SHADOWED: {
    en: 'Never applies: a line above always fits first.',
    ru: 'Не сработает: раньше всегда подходит строка выше.',
    zh: '永远用不上：上面总有一条先符合。',
  },
  UNREACHED: {
    en: 'Never applies: your own moves never lead here.',
    ru: 'Не сработает: ваши же ходы сюда не приводят.',
    zh: '永远用不上：按你的走法到不了这种局面。',
  },
});

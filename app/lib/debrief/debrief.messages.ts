import { messages, pluralEn, pluralRu } from '../i18n/index.ts';

export const topics = messages({
  choices: { en: 'Choices', ru: 'Решения', zh: '选择' },
  mistakes: { en: 'Mistakes', ru: 'Ошибки', zh: '失误' },
  seats: { en: 'Seats', ru: 'Места', zh: '座位' },
  draws: { en: 'Draws', ru: 'Что выпало', zh: '点数分布' },
  luck: { en: 'Luck and skill', ru: 'Удача и расчёт', zh: '运气与技巧' },
});

export const t = messages({
  debrief: { en: 'Debrief', ru: 'Разбор', zh: '复盘' },
  round: { en: 'Round', ru: 'Раунд', zh: '轮次' },
  beside: { en: 'Compare with', ru: 'Сравнить с', zh: '对比' },
  alone: { en: 'No comparison', ru: 'Без сравнения', zh: '不对比' },
  against: (round: string) => ({ en: `Beside: ${round}`, ru: `Рядом: ${round}`, zh: `对比${round}` }),
  withCoach: { en: ', with the coach', ru: ', с тренером', zh: '，有教练' },
  charts: { en: 'Charts', ru: 'Графики', zh: '图表' },
  figures: { en: 'The figures', ru: 'Числа', zh: '具体数字' },
  nothing: {
    en: 'This round has nothing to show here.',
    ru: 'В этом раунде здесь нечего показать.',
    zh: '本轮没有这方面的数据。',
  },

  bestPlay: { en: 'Best play', ru: 'Лучшая игра', zh: '最佳策略' },
  nearBestPlay: { en: 'Best play, approximately', ru: 'Лучшая игра, приближённо', zh: '最佳策略（近似）' },
  decisions: { en: 'Decisions', ru: 'Решений', zh: '决策数' },
  besideBest: {
    en: 'The class’s choices, beside best play in the same positions.',
    ru: 'Решения группы и лучшая игра в тех же позициях.',
    zh: '全班的选择与相同局面下的最佳策略。',
  },
  countsAbove: { en: 'Top row: decisions', ru: 'Сверху: число решений', zh: '顶行：决策数' },

  mistakesTitle: {
    en: 'Which mistakes cost us most?',
    ru: 'Какие ошибки обошлись дороже всего?',
    zh: '哪些失误代价最大？',
  },
  noMistakes: { en: 'Nobody made a mistake.', ru: 'Никто не ошибся.', zh: '没有人失误。' },
  madeBy: (times: number, students: number) => ({
    en: `${pluralEn(times, 'time', 'times')}, by ${pluralEn(students, 'student', 'students')}`,
    ru: `${pluralRu(times, 'раз', 'раза', 'раз')}, ${pluralRu(students, 'студент', 'студента', 'студентов')}`,
    zh: `${students} 人，共 ${times} 次`,
  }),
  costNote: (unit: string) => ({
    en: `What each cost the class in all, ${unit}.`,
    ru: `Потери всей группы, ${unit}.`,
    zh: `每种失误让全班付出的总代价，${unit}。`,
  }),
  WIN_CHANCE: { en: 'in wins', ru: 'в победах', zh: '以胜局计' },
  TURNS: { en: 'in turns', ru: 'в ходах', zh: '以回合计' },

  seatsTitle: { en: 'Does the seat matter?', ru: 'Важно ли, кто ходит первым?', zh: '座位顺序重要吗？' },
  seat: { en: 'Seat, in playing order', ru: 'Место по порядку хода', zh: '座位（按行动顺序）' },
  students: { en: 'Students', ru: 'Студенты', zh: '学生' },
  teacher: { en: 'Teacher', ru: 'Преподаватель', zh: '教师' },
  wins: { en: 'Wins', ru: 'Победы', zh: '胜局' },
  theory: { en: 'Theory', ru: 'Теория', zh: '理论值' },
  range: { en: 'What chance allows', ru: 'Что допускает случай', zh: '随机波动范围' },
  within: {
    en: 'Every bar is within what chance allows.',
    ru: 'Всё в пределах случайного разброса.',
    zh: '全部落在 95% 的随机波动范围内。',
  },
  outside: (labels: string) => ({
    en: `Outside the range: ${labels}. Chance alone does that to about 1 bar in 20.`,
    ru: `За пределами: ${labels}. Случайно так бывает примерно с 1 столбцом из 20.`,
    zh: `超出范围：${labels}。仅凭运气，约每 20 根柱子会有 1 根如此。`,
  }),

  drawsTitle: { en: 'Were the draws fair?', ru: 'Честен ли был случай?', zh: '点数出得公平吗？' },
  cameUp: { en: 'Came up', ru: 'Выпало', zh: '出现次数' },
  choicesTitle: { en: 'How did we choose?', ru: 'Как мы выбирали?', zh: '我们是怎么选的？' },

  luckTitle: { en: 'Luck or skill?', ru: 'Удача или расчёт?', zh: '靠运气还是靠技巧？' },
  nameAll: { en: 'Name the weaker half too', ru: 'Подписать и отстающих', zh: '也标出后一半学生的名字' },
  luckAxis: { en: '← unlucky · lucky →', ru: '← не везло · везло →', zh: '← 运气差 · 运气好 →' },
  skillAxis: { en: '↑ nearer to best play', ru: '↑ ближе к лучшей игре', zh: '↑ 更接近最佳策略' },
  student: { en: 'Student', ru: 'Студент', zh: '学生' },
  onAverage: (luck: string, skill: string, unit: string) => ({
    en: `For the average student, ${unit}: luck ±${luck}, mistakes −${skill}.`,
    ru: `В среднем на студента, ${unit}: удача ±${luck}, ошибки −${skill}.`,
    zh: `平均每位学生（${unit}）：运气 ±${luck}，失误 −${skill}。`,
  }),

  yourRound: { en: 'How you played', ru: 'Как вы сыграли', zh: '你的表现' },
  classHad: (share: string, count: number) => ({
    en: `The class: ${share} of ${pluralEn(count, 'real decision', 'real decisions')}.`,
    ru: `У группы: ${share} из ${pluralRu(count, 'значимого решения', 'значимых решений', 'значимых решений')}.`,
    zh: `全班：${count} 次实质决策中有 ${share} 为最佳。`,
  }),
  worst: { en: 'Your costliest mistake', ru: 'Ваша самая дорогая ошибка', zh: '你代价最大的失误' },
  flawless: {
    en: 'You got every real decision right.',
    ru: 'Во всех значимых решениях вы выбрали лучший ход.',
    zh: '你的每次实质决策都是最佳的。',
  },
  satOut: {
    en: 'You had no game in this round.',
    ru: 'В этом раунде у вас не было партий.',
    zh: '本轮你没有对局。',
  },
  drawn: { en: 'What was drawn', ru: 'Что выпало', zh: '点数' },
  standardRules: { en: 'Standard rules', ru: 'Обычные правила', zh: '标准规则' },
});

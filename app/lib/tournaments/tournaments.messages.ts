import { messages, pluralEn, pluralRu } from '../i18n/index.ts';

export const t = messages({
  tournaments: { en: 'Tournaments', ru: 'Турниры', zh: '锦标赛' },
  kind: { en: 'Tournament', ru: 'Турнир', zh: '锦标赛' },
  tournament: { en: 'Strategy tournament', ru: 'Турнир стратегий', zh: '策略锦标赛' },
  lead: {
    en: 'Everyone writes a strategy, and each meets every other. The chances are worked out exactly, so luck plays no part.',
    ru: 'Каждый пишет стратегию, и она встречается со всеми остальными. Шансы вычисляются точно, так что удача ни при чём.',
    zh: '每人写一个策略，每个策略都与其他所有策略对局。胜率是精确算出的，与运气无关。',
  },
  none: { en: 'No tournaments yet', ru: 'Турниров пока нет', zh: '还没有锦标赛' },
  run: (run: number) => ({ en: `Run ${run}`, ru: `Тур ${run}`, zh: `第 ${run} 次` }),
  earlierRun: { en: 'Earlier run', ru: 'Предыдущий тур', zh: '上一次' },
  laterRun: { en: 'Next run', ru: 'Следующий тур', zh: '下一次' },
  homework: { en: 'Homework', ru: 'Домашнее задание', zh: '作业' },
  OPEN: { en: 'Taking entries', ru: 'Идёт приём', zh: '接受提交中' },
  SCORING: { en: 'Working out every match…', ru: 'Считаем все матчи…', zh: '正在计算每一场对局…' },
  SCORED: { en: 'Results', ru: 'Результаты', zh: '结果' },
  closes: (when: string) => ({ en: `Closes ${when}`, ru: `Приём до ${when}`, zh: `截止时间：${when}` }),
  entries: (count: number) => ({
    en: pluralEn(count, 'entry', 'entries'),
    ru: pluralRu(count, 'стратегия', 'стратегии', 'стратегий'),
    zh: `${count} 个策略`,
  }),
  revised: (count: number) => ({
    en: `New or revised: ${count}`,
    ru: `Новых или исправленных: ${count}`,
    zh: `新提交或已修改：${count}`,
  }),
  write: { en: 'Write a strategy', ru: 'Написать стратегию', zh: '编写策略' },
  revise: { en: 'Revise my entry', ru: 'Исправить стратегию', zh: '修改我的策略' },
  all: { en: 'All tournaments', ru: 'Все турниры', zh: '全部锦标赛' },
});

export const titleOf = ({ title, run }: { title: string; run: number }): string =>
  run > 1 ? `${title} · ${t.run(run)}` : title;

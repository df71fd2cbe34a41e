import { messages } from '$lib/i18n/index.ts';

export const t = messages({
  period: { en: 'Dates', ru: 'Даты', zh: '日期' },
  from: { en: 'First day', ru: 'Первый день', zh: '起始日' },
  to: { en: 'Last day', ru: 'Последний день', zh: '截止日' },
  allTime: { en: 'All dates', ru: 'За всё время', zh: '全部日期' },
  reversed: {
    en: 'The last day comes before the first, so all dates are shown.',
    ru: 'Последний день раньше первого, поэтому показано всё время.',
    zh: '截止日早于起始日，因此显示全部日期。',
  },
  export: { en: 'Export', ru: 'Экспорт', zh: '导出' },
  bySection: { en: 'By section', ru: 'По группам', zh: '按班级' },
});

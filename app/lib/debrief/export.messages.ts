import { messages } from '../i18n/index.ts';

export const t = messages({
  export: { en: 'Export', ru: 'Экспорт', zh: '导出' },
  STUDENTS: {
    en: 'Students and attendance (CSV)',
    ru: 'Студенты и посещаемость (CSV)',
    zh: '学生与出勤（CSV）',
  },
  DECISIONS: { en: 'Every decision (CSV)', ru: 'Все решения (CSV)', zh: '全部决策（CSV）' },
  acrossRules: {
    en: 'Totals, all rules together (CSV)',
    ru: 'Итоги по всем правилам вместе (CSV)',
    zh: '合并所有规则的总计（CSV）',
  },
});

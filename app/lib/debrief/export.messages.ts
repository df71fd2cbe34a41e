import { messages } from '../i18n/index.ts';

export const t = messages({
  export: { en: 'Export', ru: 'Экспорт', zh: '导出' },
  STUDENTS: {
    en: 'Students and attendance (CSV)',
    ru: 'Студенты и посещаемость (CSV)',
    zh: '学生与出勤（CSV）',
  },
  DECISIONS: { en: 'Every decision (CSV)', ru: 'Все решения (CSV)', zh: '全部决策（CSV）' },
  EVENTS: {
    en: 'Event log for process mining (CSV)',
    ru: 'Журнал событий для process mining (CSV)',
    zh: '流程挖掘事件日志（CSV）',
  },
  diagram: { en: 'Process diagram (BPMN)', ru: 'Схема процесса (BPMN)', zh: '流程图（BPMN）' },
  oneDiagram: (fileName: string) => ({
    en: `Process diagram: ${fileName}`,
    ru: `Схема процесса: ${fileName}`,
    zh: `流程图：${fileName}`,
  }),
  ANSWERS: { en: 'Answers to questions (CSV)', ru: 'Ответы на вопросы (CSV)', zh: '提问的回答（CSV）' },
  acrossRules: {
    en: 'Totals, all rules together (CSV)',
    ru: 'Итоги по всем правилам вместе (CSV)',
    zh: '合并所有规则的总计（CSV）',
  },
});

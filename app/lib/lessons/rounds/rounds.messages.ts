import { formatNumber, messages, pluralEn, pluralRu } from '../../i18n/index.ts';

export const formats = messages({
  TWENTY_ONE_AGAINST_TEACHER: {
    en: 'Twenty-one against the teacher',
    ru: 'Двадцать одно против преподавателя',
    zh: '二十一点：挑战教师',
  },
  TWENTY_ONE_IN_PAIRS: { en: 'Twenty-one in pairs', ru: 'Двадцать одно в парах', zh: '二十一点：两两对战' },
  GREED_TABLES: { en: 'Greed at tables', ru: 'Жадность за столами', zh: '贪心骰：分桌对战' },
});

export const t = messages({
  round: (number: number) => ({ en: `Round ${number}`, ru: `Раунд ${number}`, zh: `第 ${number} 轮` }),
  roundOf: (number: number, format: string) => ({
    en: `Round ${number}: ${format}`,
    ru: `Раунд ${number}: ${format}`,
    zh: `第 ${number} 轮 · ${format}`,
  }),
  roundOver: (number: number) => ({
    en: `Round ${number} has ended`,
    ru: `Раунд ${number} завершён`,
    zh: `第 ${number} 轮已结束`,
  }),
  paused: { en: 'Paused', ru: 'Пауза', zh: '已暂停' },
  rehearsal: { en: 'Rehearsal', ru: 'Репетиция', zh: '演练' },
  closed: { en: 'The lesson is over', ru: 'Занятие окончено', zh: '这节课已结束' },
  progress: (ended: number, planned: number) => ({
    en: `${formatNumber(ended)} of ${pluralEn(planned, 'game', 'games')} played`,
    ru: `Сыграно ${formatNumber(ended)} из ${pluralRu(planned, 'партии', 'партий', 'партий')}`,
    zh: `已完成 ${ended} / ${planned} 局`,
  }),
  wins: (count: number) => ({
    en: pluralEn(count, 'win', 'wins'),
    ru: pluralRu(count, 'победа', 'победы', 'побед'),
    zh: `${count} 胜`,
  }),
  people: (count: number) => ({
    en: pluralEn(count, 'person', 'people'),
    ru: pluralRu(count, 'участник', 'участника', 'участников'),
    zh: `${count} 人`,
  }),
});

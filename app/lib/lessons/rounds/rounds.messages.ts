import { formatNumber, messages, pluralEn, pluralRu } from '../../i18n/index.ts';

export const seatings = messages({
  AGAINST_TEACHER: (game: string) => ({
    en: `${game} against the teacher`,
    ru: `${game} против преподавателя`,
    zh: `${game}：挑战教师`,
  }),
  PAIRS: (game: string) => ({ en: `${game} in pairs`, ru: `${game} в парах`, zh: `${game}：两两对战` }),
  TABLES: (game: string) => ({ en: `${game} at tables`, ru: `${game} за столами`, zh: `${game}：分桌对战` }),
});

export const seatingHints = messages({
  AGAINST_TEACHER: { en: 'Everyone plays you.', ru: 'Каждый играет с вами.', zh: '每个人都与你对局。' },
  PAIRS: { en: 'Seats change each game.', ru: 'Каждую партию меняются местами.', zh: '每局交换先后手。' },
  TABLES: { en: 'Tables are drawn by lot.', ru: 'Столы определяет жребий.', zh: '抽签分桌。' },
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
  progress: (played: number, planned: number) => ({
    en: `${formatNumber(played)} of ${pluralEn(planned, 'game', 'games')} played`,
    ru: `Сыграно ${formatNumber(played)} из ${pluralRu(planned, 'партии', 'партий', 'партий')}`,
    zh: `已完成 ${played} / ${planned} 局`,
  }),
  wins: (count: number) => ({
    en: pluralEn(count, 'win', 'wins'),
    ru: pluralRu(count, 'победа', 'победы', 'побед'),
    zh: `${count} 胜`,
  }),
  winsOfLesson: (mixesRules: boolean) => ({
    en: `Wins in the whole lesson${mixesRules ? ', all games and rules together' : ''}`,
    ru: `Победы за всё занятие${mixesRules ? ', все игры и правила вместе' : ''}`,
    zh: `整节课的胜局${mixesRules ? '（合并所有游戏和规则）' : ''}`,
  }),
  people: (count: number) => ({
    en: pluralEn(count, 'person', 'people'),
    ru: pluralRu(count, 'участник', 'участника', 'участников'),
    zh: `${count} 人`,
  }),
});

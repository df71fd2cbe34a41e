import { messages } from '../../i18n/index.ts';

export const t = messages({
  inZone: (moment: string, zone: string) => ({
    en: `${moment}, in your time zone (${zone})`,
    ru: `${moment}, по вашему времени (${zone})`,
    zh: `${moment}，按你的时区（${zone}）`,
  }),
  skipped: {
    en: 'That time does not exist: the clocks go forward then. Choose another.',
    ru: 'Такого времени нет: в этот момент часы переводят вперёд. Выберите другое.',
    zh: '该时间不存在：时钟在那时拨快。请另选时间。',
  },
  repeated: {
    en: 'The clocks go back then, so that time comes twice',
    ru: 'В этот момент часы переводят назад, и это время наступает дважды',
    zh: '时钟在那时拨回，该时间会出现两次',
  },
  firstTime: { en: 'The first time', ru: 'В первый раз', zh: '第一次' },
  secondTime: { en: 'The second time', ru: 'Во второй раз', zh: '第二次' },
});

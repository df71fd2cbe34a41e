import { messages } from '$lib/i18n/index.ts';

export const t = messages({
  linkTo: {
    en: 'Credit a student on the roster',
    ru: 'Зачесть студенту из списка',
    zh: '记到花名册中的学生名下',
  },
  linked: (name: string) => ({
    en: `Credited to ${name}`,
    ru: `Зачтено: ${name}`,
    zh: `已记到 ${name} 名下`,
  }),
  unlink: { en: 'Undo', ru: 'Отменить', zh: '撤销' },
  hereTitle: (name: string) => ({
    en: `${name} is already in this lesson`,
    ru: `${name} уже на этом занятии`,
    zh: `${name} 已在这节课中`,
  }),
  hereBody: (names: string, guest: string) => ({
    en: `They are here as ${names}. If ${guest} is somebody else, two people’s games will end up in one record.`,
    ru: `Здесь это ${names}. Если ${guest} — другой человек, партии двоих попадут в результаты одного.`,
    zh: `其在本课中的名字是 ${names}。如果 ${guest} 是另一个人，两个人的对局会记到同一个人名下。`,
  }),
  anyway: { en: 'It is the same person', ru: 'Это один человек', zh: '是同一个人' },
});

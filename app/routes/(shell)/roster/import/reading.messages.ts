import { messages } from '$lib/i18n/index.ts';

export const t = messages({
  title: { en: 'Encoding and columns', ru: 'Кодировка и столбцы', zh: '编码和列' },
  hint: {
    en: 'Correct them if the names look wrong.',
    ru: 'Исправьте, если имена выглядят неверно.',
    zh: '如果姓名显示有误，可在此更正。',
  },
  which: { en: 'Which column is which?', ru: 'Что в каком столбце?', zh: '每一列是什么？' },
  whichEncoding: { en: 'Do the names look right?', ru: 'Имена читаются верно?', zh: '姓名显示正确吗？' },
  unclear: { en: 'Check this one', ru: 'Проверьте', zh: '请确认' },
  notShown: {
    en: 'Not shown: empty, or may be passwords',
    ru: 'Не показано: пусто или похоже на пароли',
    zh: '未显示：为空或可能是密码',
  },
  keep: { en: 'Include', ru: 'Включить', zh: '加入' },
  keepOf: (text: string) => ({ en: `Include ${text}`, ru: `Включить: ${text}`, zh: `加入${text}` }),
  encoding: { en: 'Encoding', ru: 'Кодировка', zh: '编码' },
  sheet: { en: 'Sheet', ru: 'Лист', zh: '工作表' },
  anySheet: { en: 'Those that list people', ru: 'Листы со списками', zh: '含名单的工作表' },
  headings: { en: 'Headings', ru: 'Заголовки', zh: '表头' },
  headerAt: (row: number) =>
    row
      ? { en: `In row ${row}`, ru: `В строке ${row}`, zh: `第 ${row} 行` }
      : { en: 'None', ru: 'Нет', zh: '无' },
  column: (n: number, heading: string | null) => ({
    en: heading ?? `Column ${n}`,
    ru: heading ?? `Столбец ${n}`,
    zh: heading ?? `第 ${n} 列`,
  }),
  skipped: (n: number) => ({ en: `Skipped: ${n}`, ru: `Пропущено: ${n}`, zh: `已跳过：${n}` }),
});

export const encodings = messages({
  UTF_8: { en: 'UTF-8', ru: 'UTF-8', zh: 'UTF-8' },
  UTF_16LE: { en: 'UTF-16 LE', ru: 'UTF-16 LE', zh: 'UTF-16 LE' },
  UTF_16BE: { en: 'UTF-16 BE', ru: 'UTF-16 BE', zh: 'UTF-16 BE' },
  WINDOWS_1251: { en: 'Cyrillic (1251)', ru: 'Кириллица (1251)', zh: '西里尔文 (1251)' },
  IBM866: { en: 'Cyrillic (DOS)', ru: 'Кириллица (DOS)', zh: '西里尔文 (DOS)' },
  WINDOWS_1252: { en: 'Western (1252)', ru: 'Западная (1252)', zh: '西欧 (1252)' },
  GBK: { en: 'Chinese (GBK)', ru: 'Китайская (GBK)', zh: '简体中文 (GBK)' },
});

export const columnKinds = messages({
  IGNORED: { en: 'Not used', ru: 'Не использовать', zh: '不使用' },
  NAME: { en: 'Full name', ru: 'ФИО', zh: '姓名' },
  GIVEN_NAME: { en: 'First name', ru: 'Имя', zh: '名' },
  FAMILY_NAME: { en: 'Last name', ru: 'Фамилия', zh: '姓' },
  PATRONYMIC: { en: 'Patronymic', ru: 'Отчество', zh: '父称' },
  USERNAME: { en: 'Username', ru: 'Логин', zh: '用户名' },
  ID_NUMBER: { en: 'ID number', ru: 'Идентификатор', zh: '学号' },
  EMAIL: { en: 'E-mail', ru: 'Эл. почта', zh: '电子邮箱' },
  GROUP: { en: 'Group', ru: 'Группа', zh: '分组' },
  GROUP_PART: { en: 'Part of a group (7 + A)', ru: 'Часть группы (7 + А)', zh: '分组的一部分（7 + A）' },
  GROUP_LIST: { en: 'Groups, with commas', ru: 'Группы через запятую', zh: '多个分组（逗号分隔）' },
});

export const skipReasons = messages({
  TITLE: { en: 'a title', ru: 'заголовок', zh: '标题' },
  NOT_A_PERSON: { en: 'not a person', ru: 'не человек', zh: '不是人员' },
  TEST_STUDENT: { en: 'a test student', ru: 'тестовый студент', zh: '测试学生' },
  NOT_ENROLLED: {
    en: 'no longer enrolled, or a guardian',
    ru: 'выбывший или родитель',
    zh: '已退出或监护人',
  },
  HIDDEN: { en: 'a hidden row', ru: 'скрытая строка', zh: '隐藏的行' },
  LEFT_OUT: { en: 'left out by you', ru: 'пропущено вами', zh: '已被您跳过' },
  REPEATED: {
    en: 'listed above; the groups are joined',
    ru: 'уже есть выше, группы объединены',
    zh: '与上文重复，分组已合并',
  },
  OTHER_SHEET: { en: 'another sheet', ru: 'другой лист', zh: '其他工作表' },
});

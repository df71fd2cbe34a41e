import { groupName, language, type Translation } from '$lib/i18n/index.ts';
import type { Problem } from './import.ts';

const texts = (value: string, otherRow?: number | null): Record<Problem['reason'], Translation> => ({
  NOT_BASE64: { en: 'The file did not arrive whole.', ru: 'Файл передан с ошибкой.', zh: '文件传输不完整。' },
  TOO_LARGE: {
    en: 'The file is larger than 5 MB. Split it, or remove the columns that are not needed.',
    ru: 'Файл больше 5 МБ. Разделите его или удалите лишние столбцы.',
    zh: '文件超过 5 MB。请拆分，或删除不需要的列。',
  },
  TOO_LARGE_UNPACKED: {
    en: 'The file unpacks to more than 40 MB. Save the list alone as CSV.',
    ru: 'В распакованном виде файл больше 40 МБ. Сохраните сам список как CSV.',
    zh: '文件解压后超过 40 MB。请将名单单独另存为 CSV。',
  },
  TOO_MANY_ROWS: {
    en: 'The file has more than 20,000 rows. Split it.',
    ru: 'В файле больше 20 000 строк. Разделите его.',
    zh: '文件超过 20,000 行，请拆分。',
  },
  TOO_MANY_GROUPS: {
    en: 'The file names more than 2,500 groups. Check which columns are taken for groups.',
    ru: 'В файле больше 2500 групп. Проверьте, какие столбцы считаются группами.',
    zh: '文件中的分组超过 2,500 个。请检查哪些列被当作分组。',
  },
  OLD_EXCEL: {
    en: 'This is an old Excel file (.xls) or one with a password. Save it as .xlsx or CSV.',
    ru: 'Это старый файл Excel (.xls) или файл с паролем. Сохраните его как .xlsx или CSV.',
    zh: '这是旧版 Excel 文件（.xls）或加密文件。请另存为 .xlsx 或 CSV。',
  },
  NOT_A_TABLE: {
    en: 'This kind of file cannot be read. Save the list as .xlsx or CSV, or paste it.',
    ru: 'Такой файл прочитать нельзя. Сохраните список как .xlsx или CSV либо вставьте его.',
    zh: '无法读取此类文件。请另存为 .xlsx 或 CSV，或直接粘贴名单。',
  },
  DAMAGED: {
    en: 'The file is damaged. Save it again as .xlsx or CSV.',
    ru: 'Файл повреждён. Сохраните его заново как .xlsx или CSV.',
    zh: '文件已损坏，请重新另存为 .xlsx 或 CSV。',
  },
  NO_SUCH_SHEET: {
    en: `There is no sheet “${value}”.`,
    ru: `Листа «${value}» нет.`,
    zh: `没有工作表“${value}”。`,
  },
  NOBODY: { en: 'The list has nobody in it.', ru: 'В списке никого нет.', zh: '名单中没有人。' },
  NO_NAME_COLUMN: {
    en: 'No column of names was found. Choose one below.',
    ru: 'Столбец с именами не найден. Укажите его ниже.',
    zh: '未找到姓名列，请在下方指定。',
  },
  UNCLEAR_COLUMNS: {
    en: 'Say what each column holds. Leave passwords as “Not used”.',
    ru: 'Укажите, что в каждом столбце. Для паролей оставьте «Не использовать».',
    zh: '请指定每一列的内容。密码列请保持“不使用”。',
  },
  ROLES_ELSEWHERE: {
    en: 'This file may list guardians too, and only the whole zip tells them from students. Import the zip, or continue and leave them out yourself.',
    ru: 'В этом файле могут быть и родители, а отличить их от учеников можно только по всему архиву. Загрузите zip-архив или продолжите и пропустите их сами.',
    zh: '此文件可能包含监护人，只有完整的 zip 包才能区分。请导入 zip 包，或继续并自行跳过他们。',
  },
  UNCLEAR_ENCODING: {
    en: `“${value}” looks garbled. Choose the encoding in which it reads rightly, or continue if it is right.`,
    ru: `«${value}» похоже на ошибку кодировки. Выберите другую или продолжите, если всё верно.`,
    zh: `“${value}”像是乱码。请选择正确的编码；如果无误，请继续。`,
  },
  NO_SUCH_ROW: {
    en: 'A correction is for a row that is no longer read. Start again with “Another list”.',
    ru: 'Исправление относится к строке, которая больше не читается. Начните заново: «Другой список».',
    zh: '有一项更正对应的行已不再读取。请点击“换一份名单”重新开始。',
  },
  KNOWN_ID: {
    en: 'This id is on the roster under another name.',
    ru: 'Этот идентификатор уже записан под другим именем.',
    zh: '名册中此学号或用户名对应另一个姓名。',
  },
  KNOWN_NAME: {
    en: 'This name is on the roster without this id.',
    ru: 'Это имя уже есть в списках, но без этого идентификатора.',
    zh: '名册中已有此姓名，但没有此学号或用户名。',
  },
  NAMESAKE: {
    en: 'Someone on the roster has this name too.',
    ru: 'В списках уже есть человек с таким именем.',
    zh: '名册中已有同名的人。',
  },
  LISTED_TWICE: {
    en: `Row ${otherRow} has the same name.`,
    ru: `То же имя есть в строке ${otherRow}.`,
    zh: `第 ${otherRow} 行也是这个姓名。`,
  },
  UNCLOSED_QUOTE: {
    en: 'A cell starts with a quotation mark and does not end with one.',
    ru: 'Ячейка начинается с кавычки, но не заканчивается ею.',
    zh: '单元格以引号开头，却没有以引号结束。',
  },
  EXTRA_CELLS: {
    en: 'There are more cells than headings. Put quotation marks around a cell that holds the separator.',
    ru: 'Ячеек больше, чем заголовков. Возьмите в кавычки ячейку, в которой есть разделитель.',
    zh: '单元格多于表头。含分隔符的单元格请加引号。',
  },
  WRONG_ENCODING: {
    en: `“${value}” has unreadable characters. Choose another encoding, or retype it.`,
    ru: `В «${value}» есть нечитаемые символы. Выберите другую кодировку или наберите текст заново.`,
    zh: `“${value}”含有无法识别的字符。请换一种编码，或重新输入。`,
  },
  NO_NAME: {
    en: `The name of ${value} is missing.`,
    ru: `У записи ${value} нет имени.`,
    zh: `${value} 缺少姓名。`,
  },
  BAD_NAME: {
    en: `The name “${value}” is too long or has control characters.`,
    ru: `Имя «${value}» слишком длинное или содержит управляющие символы.`,
    zh: `姓名“${value}”过长或含控制字符。`,
  },
  BAD_USERNAME: {
    en: `“${value}” cannot be a username: it is too long or has spaces.`,
    ru: `«${value}» не может быть логином: он слишком длинный или содержит пробелы.`,
    zh: `“${value}”过长或含空格，不能用作用户名。`,
  },
  ROUNDED_ID: {
    en: `A spreadsheet has rounded the id to ${value}. Format the column as text and export it again.`,
    ru: `Таблица округлила идентификатор до ${value}. Задайте столбцу текстовый формат и выгрузите файл заново.`,
    zh: `表格软件已将学号舍入为 ${value}。请将该列设为文本后重新导出。`,
  },
  BAD_GROUP: {
    en: `The group name “${value}” is too long or has control characters.`,
    ru: `Название группы «${value}» слишком длинное или содержит управляющие символы.`,
    zh: `分组名称“${value}”过长或含控制字符。`,
  },
  SAME_USERNAME: {
    en: `Row ${otherRow} gives the username ${value} to someone else.`,
    ru: `В строке ${otherRow} логин ${value} указан у другого человека.`,
    zh: `第 ${otherRow} 行已将用户名 ${value} 用于另一个人。`,
  },
  STAFF_GROUP: {
    en: `“${value}” grants a staff role, so only an administrator can put people in it.`,
    ru: `Группа «${value}» даёт роль сотрудника, добавлять в неё может только администратор.`,
    zh: `“${value}”会赋予教职角色，只有管理员才能添加成员。`,
  },
  OTHER_HOME: {
    en: `${value} belongs to a course, whose owners alone can put them into a group outside it.`,
    ru: `${value} числится в курсе, и только его владельцы могут добавить этого человека в группу вне курса.`,
    zh: `${value}属于某门课程，只有该课程的负责人才能将其加入课程以外的分组。`,
  },
  STAFF_PERSON: {
    en: `${value} is a member of staff, whom only an administrator can change.`,
    ru: `${value} — сотрудник, изменить эту запись может только администратор.`,
    zh: `${value}是教职人员，只有管理员才能更改。`,
  },
});

export function problemText({ reason, value, otherRow }: Pick<Problem, 'reason'> & Partial<Problem>): string {
  const shown = reason === 'STAFF_GROUP' ? groupName({ name: value ?? '' }) : (value ?? '');
  return texts(shown, otherRow)[reason][language.current];
}

import { filled, isTable } from '../cells.ts';
import type { SkipReason } from '../reading.ts';
import { headingKey } from './headings.ts';
import type { Table } from './layout.ts';
import type { PersonCells } from './person-cells.ts';
import { OFFICE_LINE, titleRows } from './titles.ts';

/** The rows that gradebooks put under their header and offices under their list. */
const SUMMARY = new RegExp(
  `^(points( possible)?|due date|(class |overall )?average|(grand )?total( students)?|баллы|возможные баллы|` +
    `максимальный балл|средний балл|средн(яя оценка|ее|ий балл) по (курсу|классу)|средняя оценка|` +
    `(班级|课程)平均(分|成绩)|итого|всего( студентов| человек| учащихся)?|日期|分数|满分|可能的分数|合计|总计|共计?|平均分)` +
    `($|\\s*[:：]|\\s*\\d)`,
  'i',
);
/** Such a row too, unless it has a class or a username: these are somebody's name. */
const ALSO_A_NAME = /^(date|count|дата)$/i;

/** Under which headings which cells say that someone is not, or no longer, a student. */
const MARKED_OUT: [RegExp, RegExp][] = [
  [
    /(?<!attendance)status$|статус|состояние|状态/,
    /^((tobe)?deleted|drop(ped)?|withdr[ae]wn?|suspended|archived|inactive|disabled|left|unenrolled|отчислен|выбыл|заблокирован|приостановлен)(а|о|$|[ (])|^已?(退|休学|转出|停用|删除)/i,
  ],
  [/^(role|роль|角色)$/, /^(parent|guardian|relative|observer|родитель|家长)$/i],
  [/^(deleted|suspended|disabled|dropped|withdrawn|archived|enrolstatus1)$/, /^(1|true|y|yes)$/i],
  [/^(enabled(user)?|accountenabled|active|availability)$/, /^(0|false|n|no|unavailable)$/i],
];

export function isMarkedOut(header: string[]): (row: string[]) => boolean {
  const marks = header.map((heading) => MARKED_OUT.find(([under]) => under.test(headingKey(heading)))?.[1]);
  return (row) => row.some((cell, column) => marks[column]?.test(cell));
}

const TEST_STUDENT = /^(student, test|студент, тестовый|学生, ?测试)$/i;
/** Canvas's too, but only in its own files or with its kind of id. */
const TEST_NAME = /^(test student|тестовый студент|测试学生)$/i;

/** Makes the test of why a row under the header is no person, if it is none. */
export function skipper({ rows, setAside, headerRow, header, isOurs, isCanvas }: Table) {
  const [headerText, isOut] = [filled(header).join(), isMarkedOut(header)];
  const hasColumns = header.length > 1 || isTable(rows);
  const titles = titleRows(headerRow ? [] : rows);

  return (row: string[], index: number, { name, username, groups }: PersonCells): SkipReason | undefined => {
    const [[first = '', second], id] = [filled(row), username ?? ''];
    if (isOurs || setAside?.(index)) return setAside?.(index);
    if (filled(row).join() === headerText) return 'TITLE';
    if (TEST_STUDENT.test(name) || id.endsWith('_previewuser')) return 'TEST_STUDENT';
    if (TEST_NAME.test(name) && (isCanvas || /^[\da-f]{40}$/.test(id))) return 'TEST_STUDENT';
    if (isOut(row)) return 'NOT_ENROLLED';
    if (SUMMARY.test(name) || SUMMARY.test(first)) return 'NOT_A_PERSON';
    if (name && id) return undefined;
    const hasClass = groups.some((group) => !/^\d+($|[ ./-]\S{1,9}[ ./-]\d)/.test(group));
    if (ALSO_A_NAME.test(name || first) && hasColumns && !hasClass) return 'NOT_A_PERSON';
    if (titles.has(index) || OFFICE_LINE.test(name) || (!second && OFFICE_LINE.test(first))) return 'TITLE';
    // A sentence in the id column is a footer; an id without a name is a problem.
    return name || /^\S+$/.test(id) ? undefined : 'NOT_A_PERSON';
  };
}

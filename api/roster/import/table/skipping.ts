import { filled } from '../cells.ts';
import type { PersonCells, SkipReason } from '../reading.ts';
import { headingKey } from './headings.ts';
import type { Layout } from './layout.ts';
import { OFFICE_LINE, titleLines } from './titles.ts';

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
const PLAIN_NAME = /^(\p{Lu}[\p{L}'’-]+,? ?){2,3}$|^\p{sc=Han}{2,3}$/u;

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

const isTestStudent = ({ name, username }: PersonCells, isCanvas: boolean) =>
  /^(student, test|студент, тестовый|学生, ?测试)$/i.test(name) ||
  !!username?.endsWith('_previewuser') ||
  ((isCanvas || /^[\da-f]{40}$/.test(username ?? '')) &&
    /^(test student|тестовый студент|测试学生)$/i.test(name));

/** Makes the test of why a row under the header is no person, if it is none. */
export function skipper(rows: string[][], { headerRow, header, columns, isOurs, isCanvas }: Layout) {
  const [headerText, isOut] = [filled(header).join(), isMarkedOut(header)];
  const widths = rows.map((row) => filled(row).length);
  const isTable = widths.filter((width) => width > 1).length >= widths.filter(Boolean).length / 2;
  const firstWideRow = widths.findIndex((width) => width > 1);
  // A row of several cells is no title, and "?" stands for it.
  const titles = titleLines(
    headerRow ? [] : rows.map((row) => (filled(row).length > 1 ? '?' : row.join(''))),
  );

  return (row: string[], index: number, person: PersonCells): SkipReason | undefined => {
    const { name, username, groups } = person;
    const [first = '', second] = filled(row);
    if (isOurs) return undefined;
    if (filled(row).join() === headerText) return 'TITLE';
    if (isTestStudent(person, isCanvas)) return 'TEST_STUDENT';
    if (isOut(row)) return 'NOT_ENROLLED';
    if (SUMMARY.test(name) || SUMMARY.test(first)) return 'NOT_A_PERSON';
    if (name && username) return undefined;
    const hasClass = groups.some((group) => !/^\d+($|[ ./-]\S{1,9}[ ./-]\d)/.test(group));
    if (ALSO_A_NAME.test(name || first) && !hasClass && (isTable || header.length > 1)) return 'NOT_A_PERSON';
    if (titles.has(index) || OFFICE_LINE.test(name) || (!second && OFFICE_LINE.test(first))) return 'TITLE';
    const isName = columns[0]?.kind === 'NAME' && PLAIN_NAME.test(name.slice(0, 40));
    if (!headerRow && isTable && index < firstWideRow && !isName) return 'TITLE';
    // A sentence in the id column is a footer; an id without a name is a problem.
    return !name && !/^\S+$/.test(username ?? '') ? 'NOT_A_PERSON' : undefined;
  };
}

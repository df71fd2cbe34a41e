import { FULL_MARK } from '../../homework/marks/work.ts';
import { type CsvCell, type CsvDelimiter, Verbatim, writeCsvRows } from '../../platform/csv.ts';
import { joinGroupList } from '../../roster/import/table/person-cells.ts';
import { type Column, finalScore, type Grade } from './grades.ts';
import { type MatchKey, sectionNamesOf, type Student } from './students.ts';

/** Namesakes are numbered in the order in which they were made, so a heading stays the same from one export to the next. */
function headingsOf(
  columns: readonly Column[],
  taken: readonly string[],
  tidy = (title: string) => title,
): string[] {
  const used = new Set(taken.map((heading) => heading.toLowerCase()));
  const headings = new Map<Column, string>();
  for (const column of columns.toSorted((a, b) => (a.id < b.id ? -1 : 1))) {
    const stem = tidy(column.kind === 'ATTENDANCE' ? `Attendance: ${column.title}` : column.title);
    let heading = stem;
    for (let number = 2; used.has(heading.toLowerCase()); number++) heading = `${stem} #${number}`;
    used.add(heading.toLowerCase());
    headings.set(column, heading);
  }
  return columns.map((column) => headings.get(column) ?? '');
}

function plainCell({ state, score }: Grade): CsvCell {
  switch (state) {
    case 'PRESENT':
    case 'ABSENT':
      return Number(state === 'PRESENT');
    case 'EXCUSED':
      return 'excused';
    case 'NOT_DUE':
      return score === null ? 'not due' : `not due (${score} so far)`;
    default:
      return score;
  }
}

export function writePlain(
  columns: readonly Column[],
  students: readonly Student[],
  delimiter: CsvDelimiter,
) {
  const who = ['student_id', 'name', 'username', 'id_number', 'email', 'section'];
  const headings = headingsOf(columns, [...who, 'overridden']);
  const rowOf = (student: Student) => {
    const { id, name, username, idNumber, email } = student;
    const grades = columns.map((column) => column.gradeOf(id));
    const overridden = headings.filter((_, index) => grades[index]?.state === 'OVERRIDDEN');
    const section = joinGroupList(sectionNamesOf(student));
    return [id, name, username, idNumber, email, section, ...grades.map(plainCell), overridden.join(', ')];
  };
  return writeCsvRows([[...who, ...headings, 'overridden']], students, rowOf, delimiter);
}

const MOODLE_KEYS = { ID_NUMBER: 'ID number', EMAIL: 'Email address', USERNAME: 'Username' };

/** A dash is Moodle's "no grade", for a new grade item as for an old one. */
export function writeMoodle(columns: readonly Column[], students: readonly Student[], key: MatchKey) {
  const who = [MOODLE_KEYS[key], 'Full name'];
  const rowOf = ({ id, name, keys }: Student) => [
    new Verbatim(keys[key] ?? ''),
    name,
    ...columns.map((column) => finalScore(column.gradeOf(id)) ?? new Verbatim('-')),
  ];
  const headings = headingsOf(columns, who).map((heading) => new Verbatim(heading));
  return writeCsvRows([[...who, ...headings]], students, rowOf, ',');
}

const CANVAS_WHO = ['Student', 'ID', 'SIS User ID', 'SIS Login ID', 'Section'];
const CANVAS_RESERVED = [...CANVAS_WHO, 'LastName', 'FirstName', 'Integration ID', 'Root Account'];

/** Canvas takes a number in brackets at the end for an assignment's id, and drops columns named like its totals. */
const canvasTitle = (title: string) =>
  title
    .replace(/\s\((\d+)\)$/, ' [$1]')
    .replaceAll(/(Current|Final|Override) (?=Score|Points|Grade)/g, '$1-');

export function writeCanvas(columns: readonly Column[], students: readonly Student[], key: MatchKey) {
  const cellOf = (grade: Grade) => (grade.state === 'EXCUSED' ? 'EX' : finalScore(grade));
  const rowOf = (student: Student) => {
    const known = new Verbatim(student.keys[key] ?? '');
    // A row whose first cell holds these words sets the assignments' points.
    const name = student.name.replaceAll('Points Possible', 'Points possible');
    const ids = key === 'ID_NUMBER' ? [null, known, null] : [null, null, known];
    const grades = columns.map((column) => cellOf(column.gradeOf(student.id)));
    return [name, ...ids, sectionNamesOf(student).join(' and '), ...grades];
  };
  const head = [
    [
      ...CANVAS_WHO,
      ...headingsOf(columns, CANVAS_RESERVED, canvasTitle).map((heading) => new Verbatim(heading)),
    ],
    ['Points Possible', null, null, null, null, ...columns.map(() => FULL_MARK)],
  ];
  return writeCsvRows(head, students, rowOf, ',');
}

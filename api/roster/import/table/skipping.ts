import { filled } from './contents.ts';
import { headingKey } from './headings.ts';
import type { Layout } from './layout.ts';
import type { PersonCells } from './person-cells.ts';
import type { SkipReason } from '../reading.ts';
import { isOfficeLine, titleLines } from './titles.ts';

/** The rows that gradebooks put under their header and offices under their list. */
const SUMMARY = new RegExp(
  `^(points( possible)?|(due )?date|(class |overall )?average|total( students)?|count|дата|баллы|возможные баллы|` +
    `максимальный балл|средний балл|средн(яя оценка|ее|ий балл) по (курсу|классу)|средняя оценка|` +
    `(班级|课程)平均(分|成绩)|итого|всего( студентов| человек| учащихся)?|日期|分数|满分|可能的分数|合计|总计|共计?|平均分)` +
    `($|\\s*[:：]|\\s*\\d)`,
  'i',
);

/** Of those words, these are somebody's name too. */
const ALSO_A_NAME = /^(date|count|дата)$/i;

const NUMBER_OR_DATE = /^\d+($|[ ./-]\S{1,9}[ ./-]\d)/;

const isTestStudent = ({ name, username }: PersonCells, isCanvas: boolean) =>
  /^(student, test|студент, тестовый|学生, ?测试)$/i.test(name) ||
  (/^(test student|тестовый студент|测试学生)$/i.test(name) && isCanvas) ||
  (/^[\da-f]{40}$/.test(username) && /test|тест|测试/i.test(name));

const NOT_ENROLLED: Record<string, RegExp> = {
  status: /^(deleted|tobedeleted)$/i,
  role: /^(parent|guardian|relative)$/i,
};

/** Makes the test of why a row under the header is no person, if it is none. */
export function skipper(rows: string[][], { headerRow, kinds, isOurs }: Layout) {
  const header = rows[headerRow - 1] ?? [];
  const headerText = filled(header).join();
  const exclusions = header.map((heading) => NOT_ENROLLED[headingKey(heading)]);
  const isCanvas = header.some((heading) => heading.startsWith('SIS ') && header.includes('ID'));
  const written = rows.slice(headerRow).filter((row) => row.some(Boolean));
  const isTable = written.filter((row) => filled(row).length > 1).length >= written.length / 2;
  const firstWideRow = rows.findIndex((row) => filled(row).length > 1);
  // A row of several cells is no title, and "?" stands for it.
  const lines = rows.map((row) => (filled(row).length > 1 ? '?' : (filled(row)[0] ?? '')));
  const titles = titleLines(headerRow === 0 ? lines : []);

  /** A gradebook's row of dates has no second name and no class, and stands in a table. */
  function isSummary(cell: string, { name, groups }: PersonCells): boolean {
    if (!ALSO_A_NAME.test(cell) || !name || /\d/.test(name)) return SUMMARY.test(cell);
    const hasClass = groups.some((group) => !NUMBER_OR_DATE.test(group));
    return name === cell && !hasClass && (isTable || header.length > 1);
  }

  return (row: string[], index: number, person: PersonCells): SkipReason | undefined => {
    if (isOurs) return undefined;
    const cells = filled(row);
    if (cells.join() === headerText) return 'TITLE';
    if (isTestStudent(person, isCanvas)) return 'TEST_STUDENT';
    if (row.some((cell, column) => exclusions[column] instanceof RegExp && exclusions[column].test(cell))) {
      return 'NOT_ENROLLED';
    }
    if (person.name && person.username)
      return isSummary(person.username, person) ? 'NOT_A_PERSON' : undefined;
    if (isSummary(person.name, person) || isSummary(cells[0] ?? '', person)) return 'NOT_A_PERSON';
    if (titles.has(index) || isOfficeLine(person.name)) return 'TITLE';
    if (cells.length === 1) {
      const isAboveList =
        headerRow === 0 && isTable && index < firstWideRow && !isPlainName(person.name, kinds);
      if (isAboveList || isOfficeLine(cells[0] ?? '')) return 'TITLE';
    }
    // A sentence in the id column is a footer; an id without a name is a problem.
    return !person.name && !/^\S+$/.test(person.username) ? 'NOT_A_PERSON' : undefined;
  };
}

const isPlainName = (name: string, kinds: Layout['kinds']) =>
  kinds[0] === 'NAME' && /^(\p{Lu}[\p{L}'’-]+,? ?){2,3}$|^\p{sc=Han}{2,3}$/u.test(name.slice(0, 40));

import type { KnownPerson } from './plan/known.ts';
import type { Place } from './reading.ts';

export const MESSAGES = {
  NOT_BASE64: 'The content is not Base64.',
  TOO_LARGE: 'The file is larger than 5 MB. Split it, or remove the columns that are not needed.',
  TOO_LARGE_UNPACKED: 'The file unpacks to more than 40 MB. Save the list alone as CSV.',
  TOO_MANY_ROWS: 'The file has more than 20,000 rows. Split it.',
  TOO_MANY_GROUPS: 'The file names more than 2,500 groups. Check which columns are taken for groups.',
  OLD_EXCEL: 'This is an old binary Excel file (.xls) or one with a password. Save it as .xlsx or CSV.',
  NOT_A_TABLE: 'This is not a CSV, TSV, xlsx or plain text file. Save the list as .xlsx or CSV.',
  DAMAGED: 'The file is damaged and cannot be read. Save it again as .xlsx or CSV.',
  NO_SUCH_SHEET: 'The workbook has no sheet named “{value}”.',
  NOBODY: 'The file lists nobody.',
  NO_NAME_COLUMN: 'There is no name column. Head one “Name”, or two “First name” and “Last name”.',
  UNCLEAR_COLUMNS: 'Which column is which? Column {value} is unclear. Say what each holds in `columns`.',
  ROLES_ELSEWHERE:
    'Students and guardians look alike without roles.csv. Import the whole zip, or confirm `columns`.',
  UNCLEAR_ENCODING: '“{value}” looks garbled. Choose or confirm the `encoding`.',
  NO_SUCH_ROW: 'A correction is for the row “{value}”, which the file does not have.',
  UNCLOSED_QUOTE: 'An unclosed quote: a cell starts with a quotation mark and does not end with one.',
  EXTRA_CELLS:
    'There are more cells than headings. Put quotation marks around a cell that holds the separator.',
  WRONG_ENCODING: '“{value}” has characters that could not be read. Choose another encoding, or retype it.',
  NO_NAME: 'The name of {value} is missing.',
  BAD_NAME: 'The name “{value}” is too long or has control characters.',
  BAD_USERNAME: '“{value}” cannot be a username: it is too long, or has spaces or control characters.',
  ROUNDED_ID: 'A spreadsheet has rounded the id to {value}. Format the column as text and export it again.',
  BAD_GROUP: 'The group name “{value}” is too long or has control characters.',
  SAME_USERNAME: 'Rows {otherRow} and {row} give the same username, {value}, to two different people.',
  KNOWN_ID:
    'The id of {value} is known under another name, or in another course. Give the row a `personId` or `isNew`.',
  KNOWN_NAME: '{value} is on the roster without this id. Give the row a `personId` or `isNew`.',
  NAMESAKE: 'Someone on the roster is called {value} too. Give the row a `personId` or `isNew`.',
  LISTED_TWICE: 'Rows {otherRow} and {row} both list {value}. Give the later one `leaveOut` or `isNew`.',
  STAFF_GROUP: '“{value}” grants a staff role, so only an administrator can put people in it.',
  OTHER_HOME: '{value} belongs to a course, whose owners alone can put them into a group outside it.',
  STAFF_PERSON: '{value} is a member of staff, whom only an administrator can change.',
} as const;

export type ProblemReason = keyof typeof MESSAGES;

type Particulars = Partial<Place & { value: string | null; otherRow: number; candidates: KnownPerson[] }>;

export type Problem = ReturnType<typeof problem>;

export const excerpt = (text: string): string => (text.length > 80 ? `${text.slice(0, 80)}…` : text);

export function problem(reason: ProblemReason, particulars: Particulars = {}) {
  const { key, row = null, sheet, otherRow, candidates } = particulars;
  const blanks = { row, otherRow, value: particulars.value ? excerpt(particulars.value) : null };
  const cause = MESSAGES[reason].replace(/\{(\w+)\}/g, (_, blank: keyof typeof blanks) => `${blanks[blank]}`);
  const place = [sheet && `Sheet “${sheet}”`, row && !otherRow && `Row ${row}`].filter(Boolean).join(', ');
  return { reason, message: place ? `${place}: ${cause}` : cause, key, sheet, candidates, ...blanks };
}

/** Thrown where a problem leaves nothing more to read. */
export class Unreadable extends Error {
  readonly problem: Problem;

  constructor(reason: ProblemReason, particulars?: Particulars) {
    super(reason);
    this.problem = problem(reason, particulars);
  }
}

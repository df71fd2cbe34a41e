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
  STAFF_GROUP: '“{value}” grants a staff role, so only an administrator can put people in it.',
  STAFF_PERSON: '{value} is a member of staff, whom only an administrator can change.',
} as const;

export type ProblemReason = keyof typeof MESSAGES;

export interface Problem {
  reason: ProblemReason;
  message: string;
  row: number | null;
  sheet: string | null;
  value: string | null;
  otherRow: number | null;
}

type Particulars = Partial<Omit<Problem, 'reason' | 'message'>>;

export const excerpt = (text: string): string => (text.length > 80 ? `${text.slice(0, 80)}…` : text);

export function problem(reason: ProblemReason, particulars: Particulars = {}): Problem {
  const { row = null, sheet = null, otherRow = null } = particulars;
  const blanks = { row, otherRow, value: particulars.value ? excerpt(particulars.value) : null };
  const cause = MESSAGES[reason].replace(/\{(\w+)\}/g, (_, key: keyof typeof blanks) => String(blanks[key]));
  const place = [sheet && `Sheet “${sheet}”`, row && !otherRow && `Row ${row}`].filter(Boolean).join(', ');
  return { reason, message: place ? `${place}: ${cause}` : cause, sheet, ...blanks };
}

/** Thrown where a problem leaves nothing more to read. */
export class Unreadable extends Error {
  readonly problem: Problem;

  constructor(reason: ProblemReason, particulars?: Particulars) {
    super(reason);
    this.problem = problem(reason, particulars);
  }
}

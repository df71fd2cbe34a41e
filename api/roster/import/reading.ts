import type { Problem } from './problems.ts';

export const MAX_BYTES = 5 * 1024 * 1024;
export const MAX_UNPACKED_BYTES = 40 * 1024 * 1024;
export const MAX_ROWS = 20_000;
/** Room for the titles and blank rows around the most people that a file may hold. */
export const MAX_LINES = 3 * MAX_ROWS;
export const MAX_GROUPS = 2500;

export type Encoding = 'UTF_8' | 'UTF_16LE' | 'UTF_16BE' | 'WINDOWS_1251' | 'WINDOWS_1252' | 'IBM866' | 'GBK';

type NameKind = 'NAME' | 'GIVEN_NAME' | 'FAMILY_NAME' | 'PATRONYMIC';
type GroupKind = 'GROUP' | 'GROUP_LIST' | 'GROUP_PART';
export type ColumnKind = NameKind | GroupKind | 'USERNAME' | 'ID_NUMBER' | 'EMAIL' | 'IGNORED';

export type SkipReason =
  | 'TITLE'
  | 'NOT_A_PERSON'
  | 'TEST_STUDENT'
  | 'NOT_ENROLLED'
  | 'HIDDEN'
  | 'LEFT_OUT'
  | 'REPEATED'
  | 'OTHER_SHEET';

/** What the teacher says of one row. */
export interface RowCorrection {
  key: string;
  leaveOut?: boolean | null;
  name?: string | null;
  personId?: string | null;
  isNew?: boolean | null;
}

/** What the teacher says where the reader asked or was wrong. */
export interface Corrections {
  encoding?: Encoding | null;
  sheet?: string | null;
  /** 0 for a file without headings. */
  headerRow?: number | null;
  columns?: ColumnKind[] | null;
  rows?: RowCorrection[] | null;
  group?: string | null;
  groupBySheet?: boolean | null;
  matchByNameAlone?: boolean | null;
}

export interface Sheet {
  /** Null for a text file. */
  name: string | null;
  /** Row n of the spreadsheet is at index n - 1. */
  rows: string[][];
  /** Why the file itself sets aside the row at an index, if it does. */
  setAside?: (index: number) => SkipReason | undefined;
  merges?: { startCol: number; startRow: number; endRow: number }[];
}

/** The key tells apart the rows of several sheets, and people side by side in one row. */
export type Place = { key: string; row: number; sheet: string | null };

export interface PersonCells {
  name: string;
  login: string | null;
  idNumber: string | null;
  email: string | null;
  /** The first of those three, in lower case. */
  username: string | null;
  groups: string[];
}

export type ListedPerson = Place & PersonCells & { usernameStem: string };

export type Skipped = Partial<Place> & { reason: SkipReason; text: string };

export type Column = { heading: string | null; kind: ColumnKind; unclear: boolean; examples: string[] };

export const emptyReading = (problems: Problem[] = []) => ({
  encoding: null as Encoding | null,
  sheets: [] as string[],
  headerRow: 0,
  columns: [] as Column[],
  suggestedGroups: [] as string[],
  /** The file is an export of ours, so nobody belongs in a group that it does not name. */
  listsAllGroups: false,
  people: [] as ListedPerson[],
  skipped: [] as Skipped[],
  problems,
});

export type Reading = ReturnType<typeof emptyReading>;

import type { Problem } from './problems.ts';

export const MAX_BYTES = 5 * 1024 * 1024;
export const MAX_UNPACKED_BYTES = 40 * 1024 * 1024;
export const MAX_ROWS = 20_000;
export const MAX_GROUPS = 2500;

const ENCODINGS = ['UTF_8', 'UTF_16LE', 'UTF_16BE', 'WINDOWS_1251', 'WINDOWS_1252', 'GBK'] as const;
export type Encoding = (typeof ENCODINGS)[number];

export type ColumnKind =
  | 'NAME'
  | 'GIVEN_NAME'
  | 'FAMILY_NAME'
  | 'PATRONYMIC'
  | 'USERNAME'
  | 'ID_NUMBER'
  | 'EMAIL'
  | 'GROUP'
  | 'GROUP_LIST'
  | 'IGNORED';

/** What the teacher says where the reader guessed wrongly. */
export interface Corrections {
  encoding?: Encoding | null;
  sheet?: string | null;
  /** 0 for a file without headings. */
  headerRow?: number | null;
  columns?: ColumnKind[] | null;
}

export interface Sheet {
  /** Null for a text file. */
  name: string | null;
  /** Row n of the spreadsheet is at index n - 1. */
  rows: string[][];
  /** Cells merged downwards, by zero-based indexes. */
  merges?: { column: number; top: number; bottom: number }[];
}

export interface RowPosition {
  row: number;
  sheet: string | null;
}

export interface ListedPerson extends RowPosition {
  name: string;
  /** Null when the file gives none. */
  username: string | null;
  /** What a missing username is made from. */
  usernameStem: string;
  groups: string[];
}

export type SkipReason =
  'TITLE' | 'NOT_A_PERSON' | 'TEST_STUDENT' | 'NOT_ENROLLED' | 'REPEATED' | 'OTHER_SHEET';

export interface Skipped {
  row: number | null;
  sheet: string | null;
  reason: SkipReason;
  text: string;
}

export interface Column {
  heading: string | null;
  kind: ColumnKind;
  examples: string[];
}

export interface Reading {
  /** Null for a workbook. */
  encoding: Encoding | null;
  sheets: string[];
  headerRow: number;
  columns: Column[];
  /** The file is an export of ours, so nobody belongs in a group that it does not name. */
  listsAllGroups: boolean;
  people: ListedPerson[];
  skipped: Skipped[];
  problems: Problem[];
}

export const emptyReading = (problems: Problem[] = []): Reading => ({
  encoding: null,
  sheets: [],
  headerRow: 0,
  columns: [],
  listsAllGroups: false,
  people: [],
  skipped: [],
  problems,
});

import type { Problem } from './problems.ts';
import type { PersonCells } from './table/person-cells.ts';

export const MAX_BYTES = 5 * 1024 * 1024;
/** Room for the titles and blank rows around the most people that a file may hold. */
export const MAX_LINES = 60_000;

export type Encoding = 'UTF_8' | 'UTF_16LE' | 'UTF_16BE' | 'WINDOWS_1251' | 'WINDOWS_1252' | 'IBM866' | 'GBK';

type NameKind = 'NAME' | 'GIVEN_NAME' | 'FAMILY_NAME' | 'PATRONYMIC';
type GroupKind = 'GROUP' | 'GROUP_LIST' | 'GROUP_PART';
export type ColumnKind = NameKind | GroupKind | 'USERNAME' | 'ID_NUMBER' | 'EMAIL' | 'IGNORED';
export type Column = { heading: string | null; kind: ColumnKind; unclear: boolean; examples: string[] };

type NoStudent = 'TITLE' | 'NOT_A_PERSON' | 'TEST_STUDENT' | 'NOT_ENROLLED';
export type SkipReason = NoStudent | 'HIDDEN' | 'LEFT_OUT' | 'REPEATED' | 'OTHER_SHEET';

/** The key tells apart the rows of several sheets, and people side by side in one row. */
export type Place = { key: string; row: number; sheet: string | null };
export type Skipped = Partial<Place> & { reason: SkipReason; text: string };

export type Optional<Fields> = { [Name in keyof Fields]?: Fields[Name] | null };
type Answer = Optional<{ leaveOut: boolean; name: string; personId: string; isNew: boolean }>;
export type ListedPerson = Place & PersonCells & { usernameStem: string; answer?: Answer };

/** What the teacher says where the reader asked or was wrong. */
export type Corrections = Optional<{
  encoding: Encoding;
  sheet: string;
  headerRow: number;
  columns: ColumnKind[];
  rows: (Answer & { key: string })[];
  group: string;
  groupBySheet: boolean;
  matchByNameAlone: boolean;
}>;

/** Every kind of file is read into these. */
export interface Sheet {
  name: string | null;
  rows: string[][];
  /** Why the file itself sets aside the row at an index, if it does. */
  setAside?: (index: number) => SkipReason | undefined;
  merges?: { startCol: number; startRow: number; endRow: number }[];
}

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

import { builder } from '../../graphql/builder.ts';
import type { KnownPerson } from '../import/plan/known.ts';
import { MESSAGES, type Problem, type ProblemReason } from '../import/problems.ts';
import type { Column, ColumnKind, Encoding, Skipped, SkipReason } from '../import/reading.ts';

export function describedEnum<Value extends string>(
  name: string,
  description: string,
  values: Record<Value, string>,
) {
  const described = Object.entries<string>(values).map(([key, text]) => [
    key,
    { value: key, description: text },
  ]);
  return builder.enumType(name, {
    description,
    values: Object.fromEntries(described) as Record<string, { value: Value }>,
  });
}

export const EncodingType = describedEnum<Encoding>(
  'RosterEncoding',
  'How the bytes of a text file spell its letters.',
  {
    UTF_8: 'Unicode, as most systems export it.',
    UTF_16LE: 'What Excel calls Unicode text.',
    UTF_16BE: 'The same, in the other byte order.',
    WINDOWS_1251: 'Cyrillic.',
    WINDOWS_1252: 'Western European.',
    IBM866: 'Cyrillic, as DOS programs write it.',
    GBK: 'Simplified Chinese, GB 18030 included.',
  },
);

export const ColumnKindType = describedEnum<ColumnKind>(
  'RosterColumnKind',
  'What a column of a file holds.',
  {
    NAME: 'The full name. Several such columns are joined in their order.',
    GIVEN_NAME: 'The first name.',
    FAMILY_NAME: 'The last name.',
    PATRONYMIC: 'A middle name, which is kept in Cyrillic only.',
    USERNAME: 'The login.',
    ID_NUMBER: 'The id number, which is also the username where there is no login.',
    EMAIL: 'The address, which is also the username where there is no login or id number.',
    GROUP: 'One group.',
    GROUP_LIST: 'Groups, parted by commas.',
    GROUP_PART: 'Such columns are joined into one group in their order, as a year and a form are: 7A.',
    IGNORED: 'Nothing that is used. A column headed as passwords is always this.',
  },
);

export const ColumnType = builder.objectRef<Column>('RosterColumn').implement({
  description: 'A column of a file, as it was understood.',
  fields: (t) => ({
    heading: t.exposeString('heading', { nullable: true, description: 'Null when it has none.' }),
    kind: t.expose('kind', { type: ColumnKindType, description: 'What it was taken for.' }),
    unclear: t.exposeBoolean('unclear', {
      description: 'Whether `kind` is only a suggestion, to be confirmed.',
    }),
    examples: t.exposeStringList('examples', {
      description: 'Its first three values, unless they look like passwords.',
    }),
  }),
});

const SHEET = { nullable: true, description: "The row's sheet, in a workbook that has several." } as const;

const KEY = {
  nullable: true,
  description: 'What `rows` calls the row. Null if no one row is meant.',
} as const;

const SkipReasonType = describedEnum<SkipReason>('RosterSkipReason', 'Why part of a file was passed over.', {
  TITLE: 'A title, or the headings again.',
  NOT_A_PERSON: 'Points, dates, totals and the like.',
  TEST_STUDENT: "Canvas's test student, or Blackboard's preview user.",
  NOT_ENROLLED: 'Marked as dropped, suspended, disabled or deleted, or as a parent or guardian.',
  HIDDEN: 'A row that the workbook hides or filters out.',
  LEFT_OUT: 'Left out in `rows`.',
  REPEATED: 'A person listed above, who gets the groups of both rows.',
  OTHER_SHEET: 'A sheet that was not read.',
});

export const SkippedType = builder.objectRef<Skipped>('RosterSkipped').implement({
  description: 'A row or a sheet that adds nobody. Empty rows are not reported.',
  fields: (t) => ({
    row: t.exposeInt('row', {
      nullable: true,
      description: 'As a spreadsheet numbers it; null for a whole sheet.',
    }),
    sheet: t.exposeString('sheet', SHEET),
    key: t.exposeString('key', KEY),
    reason: t.expose('reason', { type: SkipReasonType, description: 'Why.' }),
    text: t.exposeString('text', { description: 'Enough of it to recognise.' }),
  }),
});

const ProblemReasonType = describedEnum<ProblemReason>(
  'RosterProblemReason',
  'The cause of a problem, each described by its message.',
  MESSAGES,
);

export const CandidateType = builder.objectRef<KnownPerson>('RosterCandidate').implement({
  description: 'Someone on the roster whom a row may mean.',
  fields: (t) => ({
    id: t.exposeID('id', { description: "Send it as the row's `personId` to say that it does." }),
    name: t.exposeString('name', { description: 'Their name as stored.' }),
    username: t.string({
      resolve: ({ username, isManaged }) => (isManaged ? username : null),
      nullable: true,
      description: 'Null unless the viewer manages them.',
    }),
    groups: t.exposeStringList('classes', { description: 'Their groups, other than the built-in four.' }),
  }),
});

export const ProblemType = builder.objectRef<Problem>('RosterProblem').implement({
  description: 'Something that stops a file from being stored.',
  fields: (t) => ({
    row: t.exposeInt('row', {
      nullable: true,
      description: 'The row as a spreadsheet numbers it; null for a problem of the whole file.',
    }),
    sheet: t.exposeString('sheet', SHEET),
    key: t.exposeString('key', KEY),
    candidates: t.field({
      type: [CandidateType],
      description: 'For a question of who a row is, whom it may be. Otherwise empty.',
      resolve: ({ candidates }) => candidates ?? [],
    }),
    message: t.exposeString('message', { description: 'The place and the cause, in English.' }),
    reason: t.expose('reason', { type: ProblemReasonType, description: 'The cause, for translating.' }),
    value: t.exposeString('value', { nullable: true, description: 'The text at fault, if there is one.' }),
    otherRow: t.exposeInt('otherRow', {
      nullable: true,
      description: 'The row that it clashes with, if any.',
    }),
  }),
});

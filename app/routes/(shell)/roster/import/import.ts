import { graphql, type ResultOf, type VariablesOf } from '$lib/api/index.ts';

export const PreviewImport = graphql(`
  mutation PreviewImport($input: RosterImportInput!) {
    rosterImport(input: $input) {
      fingerprint
      encoding
      sheets
      headerRow
      newGroups
      suggestedGroups
      columns {
        heading
        kind
        unclear
        examples
      }
      people {
        key
        row
        name
        username
        idNumber
        email
        replaces
        candidates {
          id
          name
          username
          groups
        }
        status
        previousName
        staffRoles
        hasNamesake
        fromOtherCourse
        deactivated
        joins {
          name
          role
        }
      }
      skipped {
        key
        row
        sheet
        reason
        text
      }
      problems {
        key
        candidates {
          id
          name
          username
          groups
        }
        row
        sheet
        reason
        value
        otherRow
      }
    }
  }
`);

export const StoreImport = graphql(`
  mutation StoreImport($input: RosterImportInput!) {
    rosterImport(input: $input) {
      stored
      people {
        id
        status
        canManage
      }
      problems {
        key
        candidates {
          id
          name
          username
          groups
        }
        row
        sheet
        reason
        value
        otherRow
      }
    }
  }
`);

export const ImportProgress = graphql(`
  subscription ImportProgress {
    rosterImportProgress {
      written
      total
    }
  }
`);

export type Preview = ResultOf<typeof PreviewImport>['rosterImport'];
export type Stored = ResultOf<typeof StoreImport>['rosterImport'];
export type Status = Preview['people'][number]['status'];

type Input = VariablesOf<typeof PreviewImport>['input'];
export type Source = Pick<Input, 'fileName' | 'contentBase64'>;
export type Corrections = Omit<Input, keyof Source | 'dryRun' | 'fingerprint'>;
export type RowCorrection = NonNullable<Input['rows']>[number];
export type Problem = Preview['problems'][number];

/** What every step of the preview is given. */
export interface StepProps {
  preview: Preview;
  corrections: Corrections;
  busy: boolean;
  oncorrect(changes: Corrections): unknown;
}

/** The corrections of rows with these merged in. */
export function withRows({ rows }: Corrections, ...changes: RowCorrection[]): Corrections {
  const byKey = new Map(rows?.map((row) => [row.key, row]));
  for (const change of changes) byKey.set(change.key, { ...byKey.get(change.key), ...change });
  return { rows: [...byKey.values()] };
}

export const asksOfColumns = ({ reason }: Problem): boolean =>
  ['UNCLEAR_COLUMNS', 'NO_NAME_COLUMN', 'UNCLEAR_ENCODING', 'ROLES_ELSEWHERE'].includes(reason);

export const asksWho = ({ reason }: Problem): boolean =>
  ['KNOWN_ID', 'KNOWN_NAME', 'NAMESAKE', 'LISTED_TWICE'].includes(reason);

export const MAX_BYTES = 5 * 1024 * 1024;

export const countOf = (people: readonly { status: Status }[], wanted: Status): number =>
  people.filter(({ status }) => status === wanted).length;

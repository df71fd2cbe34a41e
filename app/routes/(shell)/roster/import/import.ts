import { graphql, type ResultOf, type VariablesOf } from '$lib/api/index.ts';

export const PreviewImport = graphql(`
  mutation PreviewImport($input: RosterImportInput!) {
    rosterImport(input: $input) {
      fingerprint
      encoding
      sheets
      headerRow
      newGroups
      columns {
        heading
        kind
        examples
      }
      people {
        id
        row
        name
        username
        status
        previousName
        staffRoles
        hasNamesake
        deactivated
        joins {
          name
          role
        }
      }
      skipped {
        row
        sheet
        reason
        text
      }
      problems {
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
export type Corrections = Pick<Input, 'encoding' | 'sheet' | 'headerRow' | 'columns' | 'matchByNameAlone'>;

export const MAX_BYTES = 5 * 1024 * 1024;

export const base64Of = (file: Blob): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener('load', () => resolve(String(reader.result).split('base64,')[1] ?? ''));
    reader.addEventListener('error', () => reject(reader.error));
    reader.readAsDataURL(file);
  });

export const countOf = (people: readonly { status: Status }[], wanted: Status): number =>
  people.filter(({ status }) => status === wanted).length;

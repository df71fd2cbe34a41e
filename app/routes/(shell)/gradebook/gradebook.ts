import { graphql, request, type ResultOf } from '$lib/api/index.ts';

const GradebookQuery = graphql(`
  query Gradebook($courseId: ID!, $after: String) {
    gradebook(courseId: $courseId) {
      columns {
        kind
        id
        title
        date
      }
      rows(first: 1000, after: $after) {
        nodes {
          studentId
          name
          sections {
            id
            name
          }
          matchKeys
          states
          scores
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  }
`);

export const ExportQuery = graphql(`
  query ExportGradebook(
    $courseId: ID!
    $sectionId: ID
    $form: GradebookForm
    $semicolons: Boolean
    $matchBy: MatchKey
    $leaveOutUnmatched: Boolean
  ) {
    gradebookExport(
      courseId: $courseId
      sectionId: $sectionId
      form: $form
      semicolons: $semicolons
      matchBy: $matchBy
      leaveOutUnmatched: $leaveOutUnmatched
    )
  }
`);

type Answer = ResultOf<typeof GradebookQuery>['gradebook'];
export type Column = Answer['columns'][number];
export type Row = Answer['rows']['nodes'][number];
export type GradeState = Row['states'][number];
export type MatchKey = Row['matchKeys'][number];

export interface Gradebook {
  columns: readonly Column[];
  rows: readonly Row[];
}

const idsOf = (columns: readonly Column[]) => columns.map(({ id }) => id).join();

/** The whole of it, so that choosing a section or searching asks for nothing more. */
export async function loadGradebook({ courseId }: { courseId: string }): Promise<Gradebook> {
  const { columns, rows: first } = (await request(GradebookQuery, { courseId })).gradebook;
  let page = first;
  const rows = [...page.nodes];
  while (page.pageInfo.hasNextPage) {
    const next = (await request(GradebookQuery, { courseId, after: page.pageInfo.endCursor })).gradebook;
    // Cells go by their place, so pages with different columns must not be put together.
    if (idsOf(next.columns) !== idsOf(columns)) return loadGradebook({ courseId });
    page = next.rows;
    rows.push(...page.nodes);
  }
  return { columns, rows };
}

/** Of the scores that are settled or, for a lesson, of all who are expected. Null with none. */
export function averageOf(rows: readonly Row[], column: number, isLesson: boolean): number | null {
  const unsettled = isLesson ? 0 : [];
  const scores = rows.flatMap(({ states, scores }) =>
    states[column] === 'NOT_DUE' ? unsettled : (scores[column] ?? []),
  );
  return scores.length > 0 ? scores.reduce((sum, score) => sum + score) / scores.length : null;
}

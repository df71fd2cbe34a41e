import { graphql, Refusal, request } from '../../api/index.ts';
import { ChartFields, type Debrief } from '../../debrief/documents.ts';
import { fetchPart } from '../../games/fetch-part.ts';
import { entryFor } from '../../games/registry.ts';
import { SetupFields } from '../../games/rules/setup.ts';
import { JudgedFields } from '../../perfect-play/judgement.ts';

const DebriefQuery = graphql(
  `
    query HomeworkDebrief($id: ID!, $after: String) {
      assignment(id: $id) {
        id
        title
        coach
        setup {
          ...SetupFields
        }
      }
      assignmentDebrief(assignmentId: $id) {
        measure
        approximate
        decisions
        ...JudgedFields
        choices {
          ...CurveFields
        }
        commonMistakes {
          ...MistakeFields
        }
        seats {
          ...SeatWinsFields
        }
        draws {
          ...SpreadFields
        }
        students(first: 1000, after: $after) {
          nodes {
            id
            name
            games
            wins
            ...JudgedFields
            luck
            skill
          }
          pageInfo {
            hasNextPage
            endCursor
          }
        }
      }
    }
  `,
  [...ChartFields, JudgedFields, SetupFields],
);

/** In the shape of a round's debrief, for the same deck. */
export async function readDebrief(id: string, after: string | null = null): Promise<Debrief> {
  const { assignment, assignmentDebrief: figures } = await request(DebriefQuery, { id, after });
  if (!assignment || !figures) throw new Refusal(assignment ? 'FORBIDDEN' : 'NOT_FOUND');
  const { nodes, pageInfo } = figures.students;
  const rest = pageInfo.hasNextPage ? (await readDebrief(id, pageInfo.endCursor)).students : [];
  const wording = await fetchPart(entryFor(assignment.setup).debrief);
  return { ...figures, round: assignment, students: [...nodes, ...rest], wording };
}

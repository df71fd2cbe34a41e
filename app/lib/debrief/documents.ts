import { graphql, request, type ResultOf } from '../api/index.ts';
import { fetchPart } from '../games/fetch-part.ts';
import { entryFor } from '../games/registry.ts';
import { SetupFields } from '../games/rules/setup.ts';
import { JudgedFields } from '../perfect-play/judgement.ts';
import type { DebriefWording } from './wording.ts';

const FrequencyFields = graphql(`
  fragment FrequencyFields on Frequency {
    observed
    trials
    chance
    low
    high
  }
`);

const DebriefQuery = graphql(
  `
    query Debrief($roundId: ID!) {
      debrief(roundId: $roundId) {
        round {
          id
          number
          seating
          coach
          setup {
            ...SetupFields
          }
        }
        measure
        approximate
        decisions
        ...JudgedFields
        choices {
          fact
          action
          points {
            band {
              from
              to
            }
            decisions
            chosen
            bestExpected
          }
        }
        commonMistakes {
          situation {
            fact
            from
            to
          }
          choice
          times
          students
          cost
        }
        seats {
          seat
          wins {
            ...FrequencyFields
          }
        }
        draws {
          source
          faces {
            face
            count {
              ...FrequencyFields
            }
          }
        }
      }
    }
  `,
  [FrequencyFields, JudgedFields, SetupFields],
);

const StudentsQuery = graphql(
  `
    query DebriefStudents($roundId: ID!, $after: String) {
      debrief(roundId: $roundId) {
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
  [JudgedFields],
);

type Figures = NonNullable<ResultOf<typeof DebriefQuery>['debrief']>;
export type Frequency = ResultOf<typeof FrequencyFields>;
export type Student = NonNullable<ResultOf<typeof StudentsQuery>['debrief']>['students']['nodes'][number];
export type Debrief = Figures & {
  students: readonly Student[];
  wording: DebriefWording;
  /** For a round of another lesson. */
  lessonTitle?: string;
};

async function readStudents(roundId: string, after: string | null = null): Promise<Student[]> {
  const page = (await request(StudentsQuery, { roundId, after })).debrief?.students;
  const rest = page?.pageInfo.hasNextPage ? await readStudents(roundId, page.pageInfo.endCursor) : [];
  return [...(page?.nodes ?? []), ...rest];
}

export async function readDebriefs(roundIds: readonly string[]): Promise<Debrief[]> {
  const read = async (roundId: string) => {
    const [{ debrief }, students] = await Promise.all([
      request(DebriefQuery, { roundId }),
      readStudents(roundId),
    ]);
    if (!debrief) return [];
    const wording = await fetchPart(entryFor(debrief.round.setup).debrief);
    return { ...debrief, students, wording };
  };
  return (await Promise.all(roundIds.map(read))).flat();
}

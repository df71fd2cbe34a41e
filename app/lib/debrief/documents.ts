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

const CurveFields = graphql(`
  fragment CurveFields on ChoiceCurve {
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
`);

const MistakeFields = graphql(`
  fragment MistakeFields on CommonMistake {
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
`);

const SeatWinsFields = graphql(
  `
    fragment SeatWinsFields on SeatWins {
      seat
      wins {
        ...FrequencyFields
      }
    }
  `,
  [FrequencyFields],
);

const SpreadFields = graphql(
  `
    fragment SpreadFields on DrawSpread {
      source
      faces {
        face
        count {
          ...FrequencyFields
        }
      }
    }
  `,
  [FrequencyFields],
);

export const ChartFields = [CurveFields, MistakeFields, SeatWinsFields, SpreadFields] as const;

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
      }
    }
  `,
  [...ChartFields, JudgedFields, SetupFields],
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
export type Student = Omit<
  NonNullable<ResultOf<typeof StudentsQuery>['debrief']>['students']['nodes'][number],
  '__typename'
>;
type Round = Figures['round'];
export type Debrief = Omit<Figures, 'round' | '__typename'> & {
  /** Homework has a title in place of a number and a seating. */
  round: Round | (Omit<Round, 'number' | 'seating'> & { title: string; seating?: never });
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

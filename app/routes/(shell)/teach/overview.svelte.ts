import { graphql, query, type ResultOf } from '$lib/api/index.ts';
import { courses } from '$lib/courses/current.svelte.ts';
import { GameSummary } from '$lib/games/lists/summary.ts';

const ASK_EVERY_MS = 15_000;

const OverviewQuery = graphql(
  `
    query CourseOverview($id: ID!) {
      course(id: $id) {
        studentCount
        sections {
          id
        }
        games(status: RUNNING, inLesson: false, inHomework: false, first: 20) {
          nodes {
            ...GameSummary
          }
        }
      }
    }
  `,
  [GameSummary],
);

export type Overview = NonNullable<ResultOf<typeof OverviewQuery>['course']>;

/** What colleagues and students do in the course has no feed, so it is asked for at each `beat`. */
export function courseOverview() {
  let beat = $state(0);
  const answer = query(OverviewQuery, () => (courses.id ? { id: courses.id, beat } : null));

  $effect(() => {
    const timer = setInterval(() => document.hidden || beat++, ASK_EVERY_MS);
    return () => clearInterval(timer);
  });

  return {
    get beat() {
      return beat;
    },
    get data() {
      return answer.data?.course ?? undefined;
    },
  };
}

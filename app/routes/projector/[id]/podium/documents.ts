import { graphql, type ResultOf } from '$lib/api/index.ts';

const StepFields = graphql(`
  fragment PodiumStepFields on PodiumStep {
    rank
    score
    sharedBy
    people {
      name
      count
      outOf
    }
  }
`);

export type Step = ResultOf<typeof StepFields>;

export const PodiumSubscription = graphql(
  `
    subscription Podium($lessonId: ID!, $names: Boolean!, $wholeLesson: Boolean!) {
      broadcast(lessonId: $lessonId, names: $names) {
        podium(wholeLesson: $wholeLesson) {
          decisionsToQualify
          coached
          mixesRules
          mostWins {
            ...PodiumStepFields
          }
          bestJudgement {
            ...PodiumStepFields
          }
        }
      }
    }
  `,
  [StepFields],
);

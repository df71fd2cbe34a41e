import { graphql, type ResultOf } from '../api/graphql.ts';

/** What everyone is shown of a question. It has no count of answers, which a phone would not keep up with. */
export const AskedFields = graphql(`
  fragment AskedFields on Question {
    id
    text
    choices
    min
    max
    step
    unit
    predicts
    revealed
    shown
    counts
    distribution {
      median
      outliers
      bins {
        from
        to
        count
      }
    }
  }
`);

export const QuestionFields = graphql(
  `
    fragment QuestionFields on Question {
      ...AskedFields
      answerCount
    }
  `,
  [AskedFields],
);

export type Asked = ResultOf<typeof AskedFields>;
export type Question = ResultOf<typeof QuestionFields>;
export type PredictionKind = NonNullable<Asked['predicts']>;

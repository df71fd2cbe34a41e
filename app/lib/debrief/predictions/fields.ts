import { graphql, type ResultOf } from '../../api/index.ts';
import { QuestionFields } from '../../questions/fields.ts';

export const PredictionFields = graphql(
  `
    fragment PredictionFields on PredictionOutcome {
      question {
        ...QuestionFields
      }
      did {
        value
        agreement
      }
      trials
      best {
        value
        agreement
        seat
      }
      low
      high
    }
  `,
  [QuestionFields],
);

export type Prediction = ResultOf<typeof PredictionFields>;

/** One key press each. */
export const STAGES = ['said', 'did', 'best'] as const;
export type Stage = (typeof STAGES)[number];

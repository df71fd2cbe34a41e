import { graphql } from '../api/index.ts';
import { QuestionFields } from './fields.ts';

export { type Question, QuestionFields } from './fields.ts';

export const QuestionsSubscription = graphql(
  `
    subscription Questions($id: ID!) {
      lesson(id: $id) {
        questions {
          ...QuestionFields
        }
      }
    }
  `,
  [QuestionFields],
);

export const AskQuestion = graphql(`
  mutation AskQuestion($input: QuestionAskInput!) {
    questionAsk(input: $input) {
      id
    }
  }
`);

export const RevealQuestion = graphql(`
  mutation RevealQuestion($questionId: ID!) {
    questionReveal(questionId: $questionId) {
      id
    }
  }
`);

export const ShowQuestion = graphql(`
  mutation ShowQuestion($questionId: ID!, $shown: Boolean!) {
    questionShow(questionId: $questionId, shown: $shown) {
      id
    }
  }
`);

export const WithdrawQuestion = graphql(`
  mutation WithdrawQuestion($questionId: ID!) {
    questionWithdraw(questionId: $questionId)
  }
`);

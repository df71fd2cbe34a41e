import { asRefusal, graphql, type Refusal, request } from '../../api/index.ts';
import type { Asked } from '../fields.ts';

export type OwnQuestion = Asked & { myAnswer: number | null };

const AnswerQuestion = graphql(`
  mutation AnswerQuestion($questionId: ID!, $value: Float!) {
    questionAnswer(questionId: $questionId, value: $value) {
      id
    }
  }
`);

/** Sends one answer at a time, so that the last tap is the one that stands. */
export function answering(question: () => OwnQuestion) {
  const told = $derived(question().myAnswer);
  // An answer brings no frame, so this follows the server only when its word changes.
  let saved = $derived(told);
  let unsent = $state<number | null>(null);
  let error = $state.raw<Refusal>();

  async function send() {
    for (let value = unsent; value !== null; value = unsent) {
      try {
        await request(AnswerQuestion, { questionId: question().id, value }, { prefersSocket: true });
        [saved, error] = [value, undefined];
      } catch (thrown) {
        error = asRefusal(thrown);
      }
      if (unsent === value) unsent = null;
    }
  }

  return {
    /** What the server has. */
    get saved() {
      return question().revealed ? told : saved;
    },
    /** What is on its way. */
    get unsent() {
      return unsent;
    },
    get error() {
      return error;
    },
    /** The call that does the sending says whether the last answer was saved. */
    async give(value: number): Promise<boolean> {
      const idle = unsent === null;
      [unsent, error] = [value, undefined];
      if (idle) await send();
      return idle && !error;
    },
  };
}

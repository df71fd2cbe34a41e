import { graphql, live } from '../../api/index.ts';

const RevealedSubscription = graphql(`
  subscription RevealedPredictions($id: ID!) {
    lesson(id: $id) {
      questions {
        id
        predicts
        revealed
      }
    }
  }
`);

/** Changes when a prediction is revealed or withdrawn after its round, while the debrief is on show. */
export function revealedPredictions(lessonId: () => string) {
  const feed = live(RevealedSubscription, () => ({ id: lessonId() }));
  return {
    get ids() {
      return (
        feed.data?.lesson.questions.flatMap(({ id, predicts, revealed }) =>
          predicts && revealed ? id : [],
        ) ?? []
      );
    },
  };
}

import { graphql, query } from '../api/index.ts';
import { withDifferences } from '../games/rules/differences.ts';
import { SetupFields } from '../games/rules/setup.ts';
import { t as rounds } from '../lessons/rounds/rounds.messages.ts';

const RoundsQuery = graphql(
  `
    query EndedRounds($lessonId: ID!) {
      lesson(id: $lessonId) {
        rounds {
          id
          number
          state
          setup {
            ...SetupFields
          }
        }
      }
    }
  `,
  [SetupFields],
);

/** The lesson's ended rounds, oldest first, as options for a Select. */
export function endedRounds(lessonId: () => string) {
  const asked = query(RoundsQuery, () => ({ lessonId: lessonId() }));
  const ended = $derived(asked.data?.lesson?.rounds.filter(({ state }) => state === 'ENDED') ?? []);
  return {
    get options() {
      return ended.map(({ id, number, setup }) => ({
        value: id,
        label: withDifferences(rounds.round(number), setup),
        setup,
      }));
    },
  };
}

import { graphql, query } from '../api/index.ts';
import { formats, t as rounds } from '../lessons/rounds/rounds.messages.ts';
import type { Format } from '../lessons/documents.ts';

const RoundsQuery = graphql(`
  query EndedRounds($lessonId: ID!) {
    lesson(id: $lessonId) {
      rounds {
        id
        number
        format
        state
      }
    }
  }
`);

export const roundTitle = ({ number, format }: { number: number; format: Format }): string =>
  rounds.roundOf(number, formats[format]);

/** The lesson's ended rounds, oldest first, as options for a Select. */
export function endedRounds(lessonId: () => string) {
  const asked = query(RoundsQuery, () => ({ lessonId: lessonId() }));
  const ended = $derived(asked.data?.lesson?.rounds.filter(({ state }) => state === 'ENDED') ?? []);
  return {
    get options() {
      return ended.map(({ id, number }) => ({ value: id, label: rounds.round(number) }));
    },
  };
}

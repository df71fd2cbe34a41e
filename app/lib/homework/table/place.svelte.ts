import { graphql, query } from '../../api/index.ts';
import type { GameFields } from '../../games/fields.ts';

const PlaceQuery = graphql(`
  query HomeworkPlace($id: ID!) {
    assignment(id: $id) {
      id
      title
      games
      myWork {
        canPlay
        games {
          gameId
          number
        }
      }
    }
  }
`);

/** The homework that a game belongs to, asked for again when the game ends. */
export function homeworkOf(game: () => GameFields) {
  const ended = $derived(game().status !== 'RUNNING');
  return query(PlaceQuery, () => ({ id: game().assignmentId ?? '', ended }));
}

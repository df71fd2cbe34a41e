import { gql } from '@urql/core';
import { type Document, graphql, type ResultOf } from '../api/index.ts';
import { AdviceFields } from '../perfect-play/advice.ts';
import { GameSummary } from './lists/summary.ts';

/** What the game page needs of a game of any kind. */
export const GameFields = graphql(
  `
    fragment GameFields on Game {
      ...GameSummary
      timeout {
        player {
          id
          name
        }
        ofDealer
      }
      players {
        id
        canUninvite
      }
      assignmentId
      turnSeconds
      actions
      acknowledged
      calledOff
      canLeave
      canCallOff
      canRematch(withLeavers: false)
      canHandOver
      coached
      coach(wait: false) {
        ...AdviceFields
      }
      fairness {
        commitment
        seed
        faces
      }
    }
  `,
  [GameSummary, AdviceFields],
);

export type GameFields = ResultOf<typeof GameFields>;

/** An operation that selects a game's own fragment, wherever `text` puts the spread that it is handed. */
export function withFragment<Data, Variables>(
  { fragment }: { fragment: Document<object, never, unknown> },
  text: (spread: string) => string,
) {
  const [definition] = fragment.definitions;
  const name = definition && 'name' in definition ? definition.name?.value : '';
  return gql`
    ${text(`...${name}`)}
    ${fragment}
  ` as unknown as Document<Data, Variables>;
}

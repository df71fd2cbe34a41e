import { gql } from '@urql/core';
import type { FragmentDefinitionNode } from 'graphql';
import { type Document, graphql, type ResultOf } from '../api/index.ts';
import { AdviceFields } from '../perfect-play/advice.ts';
import { GameSummary } from './lists/summary.ts';

/** What any move can change, beside the fields of a game's own type. */
const MoveFields = graphql(`
  fragment MoveFields on Game {
    version
    turn {
      id
    }
    actions
    deadline
  }
`);

/** The rest of what the game page needs of a game of any kind. */
const TableFields = graphql(
  `
    fragment TableFields on Game {
      ...GameSummary
      players {
        id
        canUninvite
      }
      timeout {
        player {
          id
          name
        }
        ofDealer
      }
      coach(wait: false) {
        ...AdviceFields
      }
      assignmentId
      turnSeconds
      acknowledged
      calledOff
      canLeave
      canCallOff
      canRematch(withLeavers: false)
      canHandOver
      coached
      fairness {
        commitment
        seed
        faces
      }
    }
  `,
  [GameSummary, AdviceFields],
);

const GameFields = graphql(
  `
    fragment GameFields on Game {
      ...MoveFields
      ...TableFields
    }
  `,
  [MoveFields, TableFields],
);

export type GameFields = ResultOf<typeof GameFields>;

/** Seats come in playing order, so a frame need not say again whose each is. */
export const withPlayers = <Seat>({ players }: GameFields, seats: readonly Seat[]) =>
  players.map((player, place) => ({ ...(seats[place] as Seat), player }));

/** A frame of a game's subscription. It has `whole` only when more than the position has changed. */
export type GameFrame = ResultOf<typeof MoveFields> & { whole: ResultOf<typeof TableFields> | null };

interface HasFragment {
  fragment: Document<object, never, unknown>;
}

const definitionIn = ({ fragment }: HasFragment) => fragment.definitions[0] as FragmentDefinitionNode;
const spreadOf = (part: HasFragment) => `...${definitionIn(part).name.value}`;

/** An operation that selects a game's own fragment, wherever `text` puts the spread that it is handed. */
export const withFragment = <Data, Variables>(part: HasFragment, text: (spread: string) => string) =>
  gql`
    ${text(spreadOf(part))}
    ${part.fragment}
  ` as unknown as Document<Data, Variables>;

/** Likewise, with GameFields beside it. A game of another kind comes as an empty object. */
export const withGame = <Data, Variables>(part: HasFragment, text: (spread: string) => string) =>
  gql`
    ${text(`... on ${definitionIn(part).typeCondition.name.value} { ...GameFields ${spreadOf(part)} }`)}
    ${GameFields}
    ${part.fragment}
  ` as unknown as Document<Data, Variables>;

export const gameSubscription = (part: HasFragment) =>
  gql`
    ${`subscription Game($id: ID!) { game(id: $id) { ...MoveFields ${spreadOf(part)} whole { ...TableFields } } }`}
    ${MoveFields}
    ${TableFields}
    ${part.fragment}
  ` as unknown as Document<{ game: GameFrame }, { id: string }>;

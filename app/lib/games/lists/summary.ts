import { graphql, type ResultOf } from '../../api/graphql.ts';

import { SetupFields } from '../rules/setup.ts';

/** What a list says of a game of any kind. */
export const GameSummary = graphql(
  `
    fragment GameSummary on Game {
      id
      setup {
        ...SetupFields
      }
      version
      status
      lessonId
      startedAt
      startedBy {
        id
        name
      }
      deadline
      players {
        id
        name
        isBot
        botStyle
        isViewer
        left
        invited
        declined
      }
      turn {
        id
        name
        isViewer
      }
      winner {
        id
        name
        isViewer
      }
    }
  `,
  [SetupFields],
);

export type GameSummary = ResultOf<typeof GameSummary>;

export const isSeated = (game: GameSummary): boolean =>
  game.players.some(({ isViewer, left }) => isViewer && !left);

/** Someone who could not simply seat the viewer has asked them to play, and they have not moved yet. */
export const isInvitation = (game: GameSummary): boolean =>
  game.status === 'RUNNING' &&
  game.players.some(({ isViewer, invited, left }) => isViewer && invited && !left);

/** The viewer's own seat, while a bot moves for it. */
export const isHandedOver = ({ isViewer, left, botStyle }: GameSummary['players'][number]): boolean =>
  isViewer && !left && botStyle !== null;

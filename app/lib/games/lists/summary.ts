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
      paused
      awaitingDealer
      lacksDealer
      players {
        id
        name
        isBot
        botStyle
        followsStrategy
        isViewer
        left
        invitation
        departure
        timedOut
        timeoutsLeft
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

export type Player = GameSummary['players'][number];

export const isSeated = (game: GameSummary): boolean =>
  game.players.some(({ isViewer, left }) => isViewer && !left);

/** A classmate has asked the viewer to play, and they have yet to answer. */
export const isInvitation = (game: {
  players: readonly Pick<Player, 'isViewer' | 'invitation'>[];
}): boolean => game.players.some(({ isViewer, invitation }) => isViewer && invitation === 'PENDING');

export const takesPart = ({ invitation }: Pick<Player, 'invitation'>): boolean =>
  invitation === null || invitation === 'ACCEPTED';

export const playerToMove = <Game extends GameSummary>(game: Game): Game['players'][number] | undefined =>
  game.players.find(({ id }) => id === game.turn?.id);

/** Where the viewer plays the game. */
export const pathOf = ({ id, lessonId }: GameSummary): string =>
  lessonId ? `/lesson/${lessonId}` : `/game/${id}`;

/** The viewer's own seat, while a bot moves for it. */
export const isHandedOver = ({ isViewer, left, botStyle }: Player): boolean =>
  isViewer && !left && botStyle !== null;

import { graphql } from '../api/index.ts';

export const Leave = graphql(`
  mutation Leave($gameId: ID!, $playerId: ID) {
    gameLeave(gameId: $gameId, playerId: $playerId) {
      id
    }
  }
`);

export const Accept = graphql(`
  mutation Accept($gameId: ID!) {
    gameAccept(gameId: $gameId) {
      id
    }
  }
`);

export const Uninvite = graphql(`
  mutation Uninvite($gameId: ID!, $playerId: ID!) {
    gameUninvite(gameId: $gameId, playerId: $playerId) {
      id
    }
  }
`);

export const CallOff = graphql(`
  mutation CallOff($gameId: ID!) {
    gameCallOff(gameId: $gameId) {
      id
    }
  }
`);

export const Acknowledge = graphql(`
  mutation Acknowledge($gameId: ID!) {
    gameAcknowledge(gameId: $gameId) {
      id
    }
  }
`);

export const Rematch = graphql(`
  mutation Rematch($gameId: ID!) {
    gameRematch(gameId: $gameId) {
      id
      players {
        isViewer
        invitation
      }
    }
  }
`);

export const AcknowledgeAll = graphql(`
  mutation AcknowledgeAll {
    gameAcknowledgeAll
  }
`);

import { graphql, type ResultOf, type Role } from '../../api/index.ts';
import { roleNames } from '../../i18n/index.ts';

/** Someone whom the demo's one visitor can become. */
export interface Side {
  label: string;
  role: Role;
  userId?: string;
  awaited?: boolean;
}

export const DemoTable = graphql(`
  subscription DemoTable($id: ID!) {
    game(id: $id) {
      turn {
        id
      }
      players {
        id
        name
      }
      hasDealers
      awaitingDealer
    }
  }
`);

export function sidesAt(game: ResultOf<typeof DemoTable>['game']): Side[] {
  const dealt = game.hasDealers;
  const awaitingDealer = dealt && !!game.turn && game.awaitingDealer;
  // Bots and names typed on one device are seats, not people.
  const players = game.players
    .filter(({ id }) => !id.startsWith('seat-'))
    .map(({ id, name }): Side => ({
      label: name,
      role: 'STUDENT',
      userId: id,
      awaited: !awaitingDealer && id === game.turn?.id,
    }));
  return dealt ? [...players, { label: roleNames.DEALER, role: 'DEALER', awaited: awaitingDealer }] : players;
}

import { builder } from '../../../graphql/builder.ts';
import { TIMEOUTS_TO_LEAVE } from '../../table/deciding/decide.ts';
import { GameType } from '../game.ts';
import { type Player, playerOf, PlayerType } from '../player.ts';

const TimeoutType = builder.objectRef<Player & { ofDealer: boolean }>('Timeout').implement({
  description: 'A move that the server made at a deadline.',
  fields: (t) => ({
    player: t.field({ type: PlayerType, description: 'Whom it was made for.', resolve: playerOf }),
    ofDealer: t.exposeBoolean('ofDealer', {
      description:
        "Whether it was the dealers who were late, with this player's card. That counts against nobody.",
    }),
  }),
});

builder.interfaceField(GameType, 'timeout', (t) =>
  t.field({
    type: TimeoutType,
    nullable: true,
    description: 'Null unless the clock made the latest move.',
    resolve: ({ table }) =>
      table.timeout && { table, seat: table.timeout.seat, ofDealer: table.timeout.from === 'dealer' },
  }),
);

builder.objectFields(PlayerType, (t) => ({
  timedOut: t.exposeBoolean('timedOut', { description: 'Whether the clock made their latest move.' }),
  timeoutsLeft: t.exposeInt('timeoutsLeft', {
    description: `How many more timeouts count as leaving: ${TIMEOUTS_TO_LEAVE} after each move of their own.`,
  }),
}));

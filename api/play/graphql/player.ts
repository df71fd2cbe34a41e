import { builder } from '../../graphql/builder.ts';
import type { Context } from '../../graphql/context.ts';
import { type Awaitable, whenReady } from '../../platform/structures/awaitable.ts';
import { botNameOf } from '../table/bot-names.ts';
import { TIMEOUTS_TO_LEAVE } from '../table/deciding/decide.ts';
import { invitationOf } from '../table/invitations.ts';
import { playerIdOf, type Table } from '../table/table.ts';

export interface Player {
  readonly table: Table;
  readonly seat: number;
}

export const seatOf = ({ table, seat }: Player) => table.seats[seat];

/** What is the same for every viewer is a property, which a compiled operation reads without calling a resolver. */
export function playerOf({ table, seat }: Player) {
  const {
    ownerId,
    bot = null,
    left = false,
    departure,
    timedOut = false,
    timeouts = 0,
  } = seatOf({ table, seat }) ?? {};
  return {
    table,
    seat,
    id: playerIdOf(table, seat),
    isBot: ownerId === null,
    botStyle: bot === 'WRITTEN' ? null : bot,
    followsStrategy: bot === 'WRITTEN',
    left,
    departure,
    invitation: invitationOf(table, seat),
    timedOut,
    timeoutsLeft: departure === 'TIMED_OUT' ? 0 : TIMEOUTS_TO_LEAVE - timeouts,
  };
}

export const playerAt = (table: Table, seat: number | null | undefined) =>
  seat == null ? null : playerOf({ table, seat });

export const nameOfPerson = (context: Context, id: string): Awaitable<string> =>
  whenReady(context.services.roster.directory.get(id), (person) => person?.name ?? '');

function nameOf(player: Player, context: Context): Awaitable<string> {
  const ownerId = seatOf(player)?.ownerId;
  const typedName = player.table.header.seatNames[player.seat];
  return typedName || (ownerId ? nameOfPerson(context, ownerId) : botNameOf(player.table, player.seat));
}

export const BotStyleType = builder.enumType('BotStyle', {
  description: 'How a bot plays.',
  values: {
    PERFECT: { description: 'By the best strategy known.' },
    CAUTIOUS: { description: 'Stops too early.' },
    RECKLESS: { description: 'Stops too late.' },
  } as const,
});

const DepartureType = builder.enumType('Departure', {
  description: 'How a player came to leave a game.',
  values: {
    CHOSE: { description: 'They left, or declined an invitation.' },
    TIMED_OUT: { description: 'Their clock ran out for the third time in a row.' },
    REMOVED: { description: 'They were deactivated, or are no longer in the lesson.' },
    UNINVITED: { description: 'They had not turned up, and the others went on without them.' },
  } as const,
});

export const PlayerType = builder.objectRef<ReturnType<typeof playerOf>>('Player').implement({
  description: 'Whoever has a seat in a game.',
  fields: (t) => ({
    id: t.exposeID('id', { description: "Unique within a game. For a person's own seat, their User's id." }),
    name: t.string({
      description:
        "The person's name, the name typed for a seat on a shared device, or a bot's name in English, numbered if the table has several of it.",
      resolve: (player, _args, context) => nameOf(player, context),
    }),
    isBot: t.exposeBoolean('isBot', {
      description:
        "Whether the seat is a bot's own. A person who hands their seat to a bot stays its player.",
    }),
    botStyle: t.expose('botStyle', {
      type: BotStyleType,
      nullable: true,
      description: 'The bot that moves for the seat. Null when a person does, or a written strategy.',
    }),
    isViewer: t.boolean({
      description: 'Whether the seat belongs to the viewer.',
      resolve: (player, _args, { viewer }) => seatOf(player)?.ownerId === viewer?.id,
    }),
    left: t.exposeBoolean('left', { description: 'Whether the player has left the game.' }),
    departure: t.expose('departure', {
      type: DepartureType,
      nullable: true,
      description: 'How they came to leave. Null unless they have left.',
    }),
  }),
});

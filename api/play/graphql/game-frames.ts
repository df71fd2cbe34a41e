// The `game` subscription. Most of a game stays the same from move to move, and need not be sent each time.
import { builder, SIGNED_IN } from '../../graphql/builder.ts';
import type { Context } from '../../graphql/context.ts';
import { live } from '../../graphql/live.ts';
import { whenReady } from '../../platform/structures/awaitable.ts';
import type { Rules } from '../definition/rules.ts';
import { readTopic } from '../inbox/results.ts';
import { noSuchGame } from '../table/access.ts';
import { mayBeLeftBehind } from '../table/invitations.ts';
import type { Shown } from '../table/shown.ts';
import type { Table } from '../table/table.ts';
import { gameTopic } from '../table/tables.ts';
import { GameType } from './game.ts';
import { findVisible, idArg, showTo } from './resolving.ts';

interface Frame {
  readonly table: Table;
  /** A table is the same after a rename, so these two say whether there may have been one. */
  readonly seatNames: readonly string[];
  readonly rosterChanges: number;
  readonly onlyMoved: boolean;
}

/** It waits for a player, and neither the coach nor the clock has anything to say. */
const isPlain = ({ awaited, coach, timeout }: Table) =>
  awaited?.from === 'player' && !coach && timeout === null;

/** Whether the game has gone on with its players as they were. */
function onlyMoved(rules: Rules, before: Table, after: Table): boolean {
  const seatsAreAlike = after.seats.every((seat, index) => {
    const { bot, left, timedOut, timeouts, joined } = before.seats[index] ?? {};
    const hasTurnedUp = seat.joined !== joined && mayBeLeftBehind(rules, before, index);
    return (
      seat.bot === bot &&
      seat.left === left &&
      seat.timedOut === timedOut &&
      seat.timeouts === timeouts &&
      !hasTurnedUp
    );
  });
  const goesOn = after.version > before.version && isPlain(before) && isPlain(after);
  return goesOn && after.pausedAt === before.pausedAt && seatsAreAlike;
}

function frameAfter(last: Frame | null, table: Table, { services: { play, roster } }: Context): Frame {
  const { kind, seatNames } = table.header;
  const rosterChanges = roster.directory.changeCount;
  const namesAreAlike = last?.seatNames === seatNames && last.rosterChanges === rosterChanges;
  return {
    table,
    seatNames,
    rosterChanges,
    onlyMoved: namesAreAlike && onlyMoved(play.registry.get(kind).rules, last.table, table),
  };
}

builder.interfaceField(GameType, 'whole', (t) =>
  t.field({
    type: GameType,
    nullable: true,
    description:
      'The game itself. In the `game` subscription it is null if, since the last frame, nothing can have changed but ' +
      "`version`, `turn`, `actions`, `deadline`, `history` and the fields of the game's own type. " +
      'A client that asks for all else under `whole` keeps what it had, and gets smaller frames.',
    resolve: (game) => (game.onlyMoved ? null : game),
  }),
);

builder.subscriptionField('game', (t) =>
  t.field({
    type: GameType,
    description: 'The game, now and after each change.',
    authScopes: SIGNED_IN,
    args: idArg,
    subscribe(_root, { id }, context) {
      let last: Frame | null = null;
      return live(context, {
        topics: (viewer) => [gameTopic(id), readTopic(viewer.id, id)],
        read: (viewer) =>
          whenReady(
            findVisible(context, id, viewer),
            (table) => (last = table && frameAfter(last, table, context)),
          ),
        refusal: noSuchGame,
      });
    },
    resolve: (frame: Frame, _args, context): Shown => ({
      ...showTo(context, frame.table),
      onlyMoved: frame.onlyMoved,
    }),
  }),
);

import { builder, SIGNED_IN } from '../../graphql/builder.ts';
import { type Context, viewerOf } from '../../graphql/context.ts';
import { listThrottleMs, live } from '../../graphql/live.ts';
import {
  badCursor,
  connectionOf,
  firstArg,
  type Page,
  pageArgs,
  pageOf,
  pageSize,
} from '../../graphql/paging.ts';
import { whenReady } from '../../platform/structures/awaitable.ts';
import { isId } from '../../platform/ids.ts';
import type { GameFilter } from '../inbox/list-statement.ts';
import { myGamesTopic } from '../inbox/listing.ts';
import type { Shown } from '../table/shown.ts';
import type { Table } from '../table/table.ts';
import { GameStatusType, GameType } from './game.ts';
import { exceptGameArg, findVisible, idArg, showTo } from './resolving.ts';
import { inCourseArg } from '../../roster/graphql/user.ts';

const LIST_THROTTLE_MS = 100;

export const GameConnection = connectionOf<Shown>('Game', GameType, 'A page of games, newest first.');

export const gamePageArgs = {
  ...builder.args((t) => ({
    status: t.field({ type: GameStatusType, description: 'Only games with this status.' }),
  })),
  ...pageArgs,
};

export async function gamePage(
  context: Context,
  { first, after, ...filter }: GameFilter & { first?: number | null; after?: string | null },
): Promise<Page<Shown>> {
  const size = pageSize(first);
  if (after != null && !isId(after)) throw badCursor();
  const tables = await context.services.play.listing.games(
    viewerOf(context),
    filter,
    size + 1,
    after ?? null,
  );
  return pageOf(
    tables.map((table) => showTo(context, table)),
    size,
    ({ table }) => table.header.id,
  );
}

builder.queryFields((t) => ({
  game: t.field({
    type: GameType,
    nullable: true,
    description: 'Null when there is no such game or the viewer may not see it.',
    authScopes: SIGNED_IN,
    args: idArg,
    resolve: (_root, { id }, context) =>
      whenReady(findVisible(context, id), (table) => table && showTo(context, table)),
  }),
  games: t.field({
    type: GameConnection,
    description: 'Games that the viewer may see, newest first.',
    authScopes: SIGNED_IN,
    args: {
      ...gamePageArgs,
      ...inCourseArg,
      ended: t.arg.boolean({
        description: 'True for finished and abandoned games alike, false for neither.',
      }),
      mine: t.arg.boolean({ description: 'Only games that the viewer plays in or started.' }),
    },
    resolve: (_root, args, context) => gamePage(context, args),
  }),
}));

builder.subscriptionField('runningGames', (t) =>
  t.field({
    type: [GameType],
    description: 'The running games that the viewer plays in or started, newest first.',
    authScopes: SIGNED_IN,
    args: { ...firstArg, ...exceptGameArg },
    subscribe: (_root, { first, exceptGameId }, context) =>
      live(context, {
        topics: (viewer) => [myGamesTopic(viewer.id)],
        exceptKey: exceptGameId,
        read: (viewer) =>
          whenReady(context.services.play.listing.runningOf(viewer, pageSize(first)), (tables) =>
            tables.filter(({ header }) => header.id !== exceptGameId),
          ),
        same: (sent, next) => sent.length + next.length === 0,
        throttleMs: (sent) => Math.max(LIST_THROTTLE_MS, listThrottleMs(sent)),
      }),
    resolve: (tables: Table[], _args, context) => tables.map((table) => showTo(context, table)),
  }),
);

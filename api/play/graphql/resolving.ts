import { builder } from '../../graphql/builder.ts';
import { type Context, viewerOf } from '../../graphql/context.ts';
import { type Awaitable, whenReady } from '../../platform/structures/awaitable.ts';
import { maySee, noSuchGame } from '../table/access.ts';
import type { Intent } from '../table/intent.ts';
import { show, type Shown } from '../table/shown.ts';
import type { Table } from '../table/table.ts';

export const idArg = builder.args((t) => ({ id: t.id({ required: true, description: "The game's id." }) }));

export const gameIdArg = builder.args((t) => ({
  gameId: t.id({ required: true, description: 'The game.' }),
}));

export const exceptGameArg = builder.args((t) => ({
  exceptGameId: t.id({
    description: 'Leaves out a game that is followed by itself, so that its moves send no frame here.',
  }),
}));

export const moveArgs = {
  ...gameIdArg,
  ...builder.args((t) => ({
    version: t.int({
      description: 'The version that the move is made on. If the game has moved on, it is refused as STALE.',
    }),
  })),
};

export const TURN_SECONDS = 'Seconds for each move, from 5 to 3600. No clock unless given.';
export const PREFERRED_COURSE =
  'If the caller and the players share several courses, the one that the game belongs to. Any other id is passed over.';
export const COACH = 'Whether the player to move may see the odds of each choice. Off unless given.';
export const REQUEST_ID = 'Any text. Repeating a start with the same one returns the first result.';

export const showTo = <View>(context: Context, table: Table): Shown<View> =>
  show(context.services.play.registry, viewerOf(context), table);

export const findVisible = (
  context: Context,
  id: string,
  viewer = viewerOf(context),
): Awaitable<Table | null> =>
  whenReady(context.services.play.tables.get(id), (table) => (table && maySee(viewer, table) ? table : null));

export async function requireVisible(context: Context, id: string): Promise<Table> {
  const table = await findVisible(context, id);
  if (!table) throw noSuchGame();
  return table;
}

/** Sends the viewer's command, and shows them the game as it left it. */
export async function submit<View>(context: Context, gameId: string, intent: Intent): Promise<Shown<View>> {
  return showTo(context, await context.services.play.commands.submit(gameId, viewerOf(context), intent));
}

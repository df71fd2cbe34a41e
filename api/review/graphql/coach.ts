import { builder, NULL_WHEN_HIDDEN } from '../../graphql/builder.ts';
import type { Context } from '../../graphql/context.ts';
import { GameType } from '../../play/graphql/game.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { Awaitable } from '../../platform/structures/awaitable.ts';
import type { Advice } from '../../play/definition/strategy.ts';
import { setupOf } from '../../play/solving/solver.ts';
import type { Shown } from '../../play/table/shown.ts';
import { personToMove } from '../../play/table/table.ts';
import { gameTopic } from '../../play/table/tables.ts';
import { AdviceType } from './advice.ts';

/** A game goes on without its coach while its rules cannot be solved. */
function advise({ services }: Context, { table, view }: Shown, wait: boolean): Awaitable<Advice | null> {
  const { registry, solver } = services.play;
  if (registry.get(table.header.kind).rules.legalCommands(table.state).length < 2) return null;
  const { strategy } = solver.status(setupOf(table));
  if (strategy) return strategy.advise(view);

  const solving = solver.strategyFor(setupOf(table), { payerId: table.header.supervisorId, urgency: 'play' });
  if (wait) return solving.then((solved) => solved.advise(view), nullIfRefused);
  // The solver logs its own failures.
  solving.then(() => services.database.bus.emit(gameTopic(table.header.id))).catch(() => {});
  return null;
}

function nullIfRefused(error: unknown): null {
  if (error instanceof Refusal) return null;
  throw error;
}

builder.interfaceFields(GameType, (t) => ({
  coached: t.boolean({
    description: 'Whether its starter allowed the coach.',
    resolve: ({ table }) => table.coach,
  }),
  coach: t.field({
    type: AdviceType,
    description:
      'The odds of the choice at hand. Null unless the game is coached and the viewer is to choose, and while its rules cannot be solved.',
    args: {
      wait: t.arg.boolean({
        description:
          'Whether to wait while new rules are solved, which can take seconds. True unless given. With false it is ' +
          'null meanwhile, and the `game` subscription sends the same version again once there is advice.',
      }),
    },
    authScopes: ({ table, spectator }, _args, { viewer }) =>
      !spectator && viewer !== null && personToMove(table) === viewer.id,
    ...NULL_WHEN_HIDDEN,
    // The view is the viewer's own, so even without the scope it could tell them nothing of another's hand.
    resolve: (shown, { wait }, context) =>
      shown.table.coach && !shown.past && !shown.spectator ? advise(context, shown, wait ?? true) : null,
  }),
}));

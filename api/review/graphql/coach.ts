import { builder, NULL_WHEN_HIDDEN } from '../../graphql/builder.ts';
import { GameType } from '../../play/graphql/game.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { Advice } from '../../play/definition/strategy.ts';
import type { Play } from '../../play/play.ts';
import { setupOf } from '../../play/solving/solver.ts';
import { personToMove, type Table } from '../../play/table/table.ts';
import { AdviceType } from './advice.ts';

/** A game goes on without its coach while its rules cannot be solved. */
async function advise({ registry, solver }: Play, table: Table, view: unknown): Promise<Advice | null> {
  if (registry.get(table.header.kind).rules.legalCommands(table.state).length < 2) return null;
  try {
    const demand = { payerId: table.header.supervisorId, urgency: 'play' } as const;
    return (await solver.strategyFor(setupOf(table), demand)).advise(view);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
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
    authScopes: ({ table }, _args, { viewer }) => viewer !== null && personToMove(table) === viewer.id,
    ...NULL_WHEN_HIDDEN,
    // The view is the viewer's own, so even without the scope it could tell them nothing of another's hand.
    resolve: ({ table, view, past }, _args, { services }) =>
      table.coach && !past ? advise(services.play, table, view) : null,
  }),
}));

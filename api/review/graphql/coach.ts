import { builder, NULL_WHEN_HIDDEN } from '../../graphql/builder.ts';
import { GameType } from '../../play/graphql/game.ts';
import { personToMove } from '../../play/table/table.ts';
import { AdviceType } from './advice.ts';

builder.interfaceFields(GameType, (t) => ({
  coached: t.boolean({
    description: 'Whether its starter allowed the coach.',
    resolve: ({ table }) => table.coach,
  }),
  coach: t.field({
    type: AdviceType,
    description:
      'The odds of the choice at hand. Null unless the game is coached and the viewer is to choose.',
    authScopes: ({ table }, _args, { viewer }) => viewer !== null && personToMove(table) === viewer.id,
    ...NULL_WHEN_HIDDEN,
    // The view is the viewer's own, so even without the scope it could tell them nothing of another's hand.
    resolve: ({ table, view, past }, _args, { services }) =>
      table.coach && !past
        ? services.play.registry
            .get(table.header.kind)
            .loadStrategy()
            .then((strategy) => strategy.advise(view))
        : null,
  }),
}));

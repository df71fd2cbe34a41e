import { anyRole, builder } from '../../graphql/builder.ts';
import { type Context, viewerOf } from '../../graphql/context.ts';
import { live } from '../../graphql/live.ts';
import { optionsFor } from '../../play/definition/definition.ts';
import type { CardSource } from '../../play/definition/chance.ts';
import type { Summary } from '../../play/definition/strategy.ts';
import { CardSourceType, GameSetupInput, type GivenSetup, setupFrom } from '../../play/graphql/setup.ts';
import { SOLVER_TOPIC } from '../../play/solving/solver.ts';
import { hasRole } from '../../roster/people/person.ts';

const FRAME_MS = 100;

interface Solution extends Partial<Summary> {
  readonly progress: number;
  readonly failed: boolean;
}

const SolutionType = builder.objectRef<Solution>('Solution').implement({
  description: 'What some house rules come to with best play, and how far the solver has got with them.',
  fields: (t) => ({
    progress: t.exposeFloat('progress', { description: 'From 0 to 1. It may leap to 1.' }),
    failed: t.exposeBoolean('failed', {
      description: 'Whether the solver has just failed, and waits to try again.',
    }),
    firstWins: t.exposeFloat('firstWins', {
      nullable: true,
      description:
        'The chance that the first of two best players wins; the second has the rest. Null until solved.',
    }),
    mixes: t.exposeBoolean('mixes', {
      nullable: true,
      description: 'Whether two best players ever leave a move to chance. Null until solved.',
    }),
    turnsAlone: t.exposeFloat('turnsAlone', {
      nullable: true,
      description: 'The turns that best play needs alone, on average. Null until solved, or if it takes two.',
    }),
  }),
});

const solutionArgs = builder.args((t) => ({
  game: t.field({ type: GameSetupInput, required: true, description: 'The game and its rules.' }),
  cardSource: t.field({ type: CardSourceType, description: 'RANDOM unless given.' }),
}));

function ask(context: Context, args: { game: GivenSetup; cardSource?: CardSource | null }) {
  const { registry, solver } = context.services.play;
  const setup = setupFrom(registry, args.game);
  const { cardSource } = optionsFor(registry.get(setup.kind), { ...setup, cardSource: args.cardSource });
  const payerId = viewerOf(context).id;
  return {
    solved: () => solver.strategyFor(setup, { payerId, urgency: 'reading' }),
    read(): Solution {
      const { strategy, ...status } = solver.status(setup);
      solver.prepare(setup, { payerId, urgency: 'preview' });
      return { ...status, ...strategy?.summary(cardSource) };
    },
  };
}

builder.queryField('solution', (t) =>
  t.field({
    type: SolutionType,
    description: 'For teachers. Sets the solver to work on these rules, and says how far it is.',
    authScopes: anyRole('TEACHER'),
    args: { ...solutionArgs, wait: t.arg.boolean({ description: 'Answers only once they are solved.' }) },
    async resolve(_root, args, context) {
      const { solved, read } = ask(context, args);
      if (args.wait) await solved();
      return read();
    },
  }),
);

builder.subscriptionField('solution', (t) =>
  t.field({
    type: SolutionType,
    description: 'For teachers. Sets the solver to work on these rules, and follows it.',
    authScopes: anyRole('TEACHER'),
    args: solutionArgs,
    subscribe(_root, args, context) {
      const { read } = ask(context, args);
      let latest: Solution | undefined;
      return live<Solution>(context, {
        topics: () => [SOLVER_TOPIC],
        // Once told, it is not solved again for having left the cache.
        read: (viewer) =>
          hasRole(viewer, 'TEACHER') ? (latest = latest?.firstWins === undefined ? read() : latest) : null,
        same: (sent, next) => JSON.stringify(sent) === JSON.stringify(next),
        throttleMs: FRAME_MS,
      });
    },
    resolve: (solution) => solution,
  }),
);

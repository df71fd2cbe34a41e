import { builder } from '../../graphql/builder.ts';
import { judgementOf, type Tally } from '../counting.ts';

export const DecisionKindType = builder.enumType('DecisionKind', {
  description: "Whether a decision says anything of the player's judgement.",
  values: {
    OBVIOUS: { description: 'The bold move could not fail or had to fail, and the best move was chosen.' },
    NEAR_TIE: { description: 'The moves differ by less than 0.1 percentage points or, alone, 0.01 turns.' },
    REAL: { description: 'Any other. Judgement counts these only.' },
  } as const,
});

export const JudgedType = builder.interfaceRef<Tally>('Judged').implement({
  description: "Decisions made in person, counted. Bots' moves and timeouts are nobody's decisions.",
  fields: (t) => ({
    judgement: t.float({
      nullable: true,
      description: 'The share of real decisions that were best, from 0 to 1. Null with no real decision.',
      resolve: judgementOf,
    }),
    realDecisions: t.exposeInt('realDecisions', {
      description: 'Decisions that were neither obvious nor a near tie.',
    }),
    realMistakes: t.exposeInt('realMistakes', { description: 'How many of those were not the best.' }),
    decisions: t.exposeInt('decisions', { description: 'All decisions, those in abandoned games included.' }),
    mistakes: t.exposeInt('mistakes', {
      description: 'How many of all decisions were not the best, if only by a hair.',
    }),
  }),
});

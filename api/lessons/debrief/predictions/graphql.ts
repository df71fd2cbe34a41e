import { builder } from '../../../graphql/builder.ts';
import { DebriefType } from '../../graphql/debrief/debrief.ts';
import { QuestionType } from '../../questions/graphql/question.ts';
import type { Finding, Outcome } from './predictions.ts';

const FindingType = builder.objectRef<Finding>('PredictionFinding').implement({
  description: 'The answer to a prediction that some play gives.',
  fields: (t) => ({
    value: t.exposeFloat('value', {
      description: "In the question's unit. A threshold is the one that explains the most decisions.",
    }),
    agreement: t.exposeFloat('agreement', {
      nullable: true,
      description: 'For a threshold, the share of decisions that it explains.',
    }),
    seat: t.exposeInt('seat', { nullable: true, description: 'From 0, if it holds for one seat only.' }),
  }),
});

const OutcomeType = builder.objectRef<Outcome>('PredictionOutcome').implement({
  description: 'What the class said, what it did, and what best play does.',
  fields: (t) => ({
    question: t.field({ type: QuestionType, description: 'What it said.', resolve: (outcome) => outcome }),
    did: t.expose('did', {
      type: FindingType,
      nullable: true,
      description: 'What it did. Null if the round gave nothing to go by.',
    }),
    trials: t.exposeInt('trials', { description: 'How many games or decisions that comes from.' }),
    best: t.expose('best', {
      type: [FindingType],
      description:
        "What best play does by the round's rules: one figure, or one for each seat if they differ.",
    }),
    low: t.float({
      nullable: true,
      description: "For the first seat's wins, the least that chance allows best players in as many games.",
      resolve: ({ allowed }) => allowed?.low,
    }),
    high: t.float({ nullable: true, description: 'And the most.', resolve: ({ allowed }) => allowed?.high }),
  }),
});

builder.objectField(DebriefType, 'predictions', (t) =>
  t.field({
    type: [OutcomeType],
    description: "The revealed ones of the lesson's `questions` that are about this round, oldest first.",
    extensions: { load: 'heavy' },
    resolve: (debrief, _args, { services }) =>
      services.predictions.about(debrief.room, debrief.inPlay, debrief),
  }),
);

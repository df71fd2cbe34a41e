import { builder, SIGNED_IN } from '../../../graphql/builder.ts';
import { DIE, score } from '../scoring.ts';
import { DICE } from '../state.ts';

const ScoringLineType = builder.objectRef<readonly number[]>('GreedScoringLine').implement({
  description: "A line of Greed's scoring table.",
  fields: (t) => ({
    dice: t.intList({ description: 'Dice of one throw.', resolve: (dice) => dice }),
    points: t.int({ description: 'What they score together.', resolve: (dice) => score(dice).points }),
  }),
});

const LINES = [DICE, 3, 1]
  .flatMap((count) => DIE.map(({ face }) => Array<number>(count).fill(face)))
  .filter((dice) => score(dice).combinations.length === 1);

builder.queryField('greedScoring', (t) =>
  t.field({
    type: [ScoringLineType],
    description: "Greed's scoring table, the largest combinations first.",
    authScopes: SIGNED_IN,
    resolve: () => LINES,
  }),
);

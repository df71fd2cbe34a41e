import { SIGNED_IN } from './table.ts';

const game = { twentyOne: {} };

export const rows = {
  'Query.strategyLanguage': { allowed: SIGNED_IN, args: () => ({ game }) },
  'Query.strategyCheck': { allowed: SIGNED_IN, args: () => ({ game, strategy: [] }) },
  'Query.strategyMatch': { allowed: ['teacher'], args: () => ({ game, first: [], second: [] }) },
  'Mutation.strategyPlay': {
    allowed: ['student', 'teacher'],
    args: () => ({ input: { game, strategy: [] } }),
  },
};

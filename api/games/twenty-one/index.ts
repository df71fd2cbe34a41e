import type { GameDefinition } from '../../play/definition/definition.ts';
import './graphql/mutations.ts';
import './graphql/odds.ts';
import { rules } from './rules.ts';
import { KIND, mayRematch } from './seating.ts';
import type { Options } from './state.ts';
import { loadStrategy } from './strategy.ts';

export const twentyOne: GameDefinition = {
  kind: KIND,
  rules,
  practiceOptions: { cardSource: 'RANDOM' } satisfies Options,
  loadStrategy,
  mayRematch,
};

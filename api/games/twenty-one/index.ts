import type { GameDefinition } from '../../play/definition/definition.ts';
import './graphql/mutations.ts';
import './graphql/odds.ts';
import { FACTS, LENS } from './facts.ts';
import { HOUSE_RULES } from './house-rules.ts';
import { rules } from './rules.ts';
import { KIND, mayRematch } from './seating.ts';
import { loadStrategy } from './strategy.ts';

export const twentyOne: GameDefinition = {
  kind: KIND,
  rules,
  houseRules: HOUSE_RULES,
  facts: FACTS,
  lens: LENS,
  loadStrategy,
  mayRematch,
};

import type { GameDefinition } from '../../play/definition/definition.ts';
import './graphql/mutations.ts';
import './graphql/odds.ts';
import { FACTS, LENS } from './facts.ts';
import { HOUSE_RULES } from './house-rules.ts';
import { WRITTEN } from './matches/written.ts';
import { PLANS } from './plans/index.ts';
import { EXAMPLE_TABS } from './playground.ts';
import { PROCESS } from './process.ts';
import { rules } from './rules.ts';
import { KIND, mayRematch } from './seating.ts';
import { spectating } from './spectating.ts';
import { habitMove, loadStrategy } from './strategy.ts';

export const twentyOne: GameDefinition = {
  kind: KIND,
  rank: 1,
  rules,
  houseRules: HOUSE_RULES,
  facts: FACTS,
  lens: LENS,
  seatings: ['AGAINST_TEACHER', 'PAIRS'],
  releasedFacts: ['hand', 'sum', 'opponentCards', 'opponentStanding', 'fromPack'],
  process: PROCESS,
  examples: EXAMPLE_TABS,
  spectating,
  plans: PLANS,
  loadStrategy,
  habitMove,
  written: WRITTEN,
  mayRematch,
};

import type { GameDefinition } from '../../play/definition/definition.ts';
import './graphql/mutations.ts';
import './graphql/odds.ts';
import './graphql/scoring.ts';
import { FACTS, LENS } from './facts.ts';
import { HOUSE_RULES } from './house-rules.ts';
import { WRITTEN } from './matches/written.ts';
import { whenToStop } from './plans/when-to-stop.ts';
import { PROCESS } from './process.ts';
import { rules } from './rules.ts';
import { KIND } from './seating.ts';
import { spectating } from './spectating.ts';
import { habitMove, loadStrategy } from './strategy.ts';

// Any of its players may offer another game, since the others are free to decline.
export const greed: GameDefinition = {
  kind: KIND,
  rank: 2,
  rules,
  houseRules: HOUSE_RULES,
  facts: FACTS,
  lens: LENS,
  seatings: ['TABLES'],
  releasedFacts: ['total', 'turnPoints', 'diceLeft', 'opponents', 'opponentTotal'],
  spectating,
  process: PROCESS,
  plans: [whenToStop],
  loadStrategy,
  habitMove,
  written: WRITTEN,
  mayRematch: () => true,
};

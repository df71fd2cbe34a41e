import type { HouseRulesDefinition } from '../../play/definition/house-rules.ts';
import { POINTS_STEP } from './scoring.ts';

export type HouseRules = {
  readonly goal: number;
  readonly entry: number;
  readonly freshDice: boolean;
};

export const STANDARD: HouseRules = { goal: 3000, entry: 300, freshDice: false };

export const HOUSE_RULES: HouseRulesDefinition<HouseRules> = {
  standard: STANDARD,
  fields: {
    goal: {
      description: 'The first to reach it wins.',
      range: { min: 1000, max: 10_000, step: POINTS_STEP },
    },
    entry: {
      description:
        "What a turn's first throw must score for a player to enter. At 0, any scoring throw enters.",
      range: { min: 0, max: 1000, step: POINTS_STEP },
    },
    freshDice: {
      description:
        "Whether a player who has set all six dice aside may throw them again, risking the turn's points.",
    },
  },
  presets: { SHORT: { goal: 1000 }, NO_ENTRY: { entry: 0 }, FRESH_DICE: { freshDice: true } },
};

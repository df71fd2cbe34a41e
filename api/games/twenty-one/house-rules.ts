import { Refusal } from '../../platform/refusal.ts';
import { checkRange, type HouseRulesDefinition } from '../../play/definition/house-rules.ts';

export type Ties = 'REPLAY' | 'FIRST_WINS' | 'SECOND_WINS';

export type HouseRules = {
  readonly limit: number;
  readonly lowestCard: number;
  readonly highestCard: number;
  readonly openHands: boolean;
  readonly ties: Ties;
};

export const STANDARD: HouseRules = {
  limit: 21,
  lowestCard: 6,
  highestCard: 11,
  openHands: false,
  ties: 'REPLAY',
};

const ACE = 11;

export const HOUSE_RULES: HouseRulesDefinition<HouseRules> = {
  standard: STANDARD,
  fields: {
    limit: { description: 'A sum over it loses.', range: { min: 10, max: 31, step: 1 } },
    lowestCard: {
      description: 'The lowest card. Each value up to the highest is equally likely.',
      range: { min: 1, max: ACE - 1, step: 1 },
    },
    highestCard: {
      description: 'The highest card: above the lowest, and not above the limit.',
      range: { min: 2, max: ACE, step: 1 },
    },
    openHands: { description: 'Whether cards and sums are shown to all who may see the game.' },
    ties: {
      description: 'What equal sums come to.',
      choices: {
        REPLAY: 'A new hand is played.',
        FIRST_WINS: 'The first player wins.',
        SECOND_WINS: 'The second player wins.',
      },
    },
  },
  presets: {
    OPEN_HANDS: { openHands: true },
    TIES_TO_SECOND: { ties: 'SECOND_WINS' },
    SMALL_CARDS: { lowestCard: 1, highestCard: 6, limit: 12 },
  },
  check({ limit, lowestCard, highestCard }, cardSource) {
    const highest = Math.min(ACE, limit);
    checkRange('lowestCard', lowestCard, { min: 1, max: highest - 1, step: 1 });
    checkRange('highestCard', highestCard, { min: lowestCard + 1, max: highest, step: 1 });
    const { lowestCard: min, highestCard: max } = STANDARD;
    if (cardSource === 'DEALER' && (lowestCard !== min || highestCard !== max)) {
      const message = `With dealers, lowestCard must be ${min} and highestCard ${max}: those are the pack's cards.`;
      throw new Refusal('BAD_INPUT', message, { reason: 'DEALERS_PACK', min, max });
    }
  },
};

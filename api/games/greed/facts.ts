import type { Facts, Lens } from '../../play/definition/facts.ts';
import { type HouseRules, STANDARD } from './house-rules.ts';
import { POINTS_STEP } from './scoring.ts';
import { DICE, diceLeft, seatOf, type View } from './state.ts';

const opponents = ({ seats, turn }: View) => seats.filter(({ left }, seat) => seat !== turn && !left);

const belowGoal = ({ goal }: HouseRules) => ({ min: 0, max: goal - POINTS_STEP, step: POINTS_STEP });

export const FACTS: Facts<View, HouseRules> = {
  total: {
    description: "The player's banked points.",
    of: (view) => seatOf(view, view.turn).total,
    range: belowGoal,
  },
  turnPoints: { description: 'The points at stake.', of: ({ turnPoints }) => turnPoints, range: belowGoal },
  diceLeft: {
    description: 'How many dice the next throw has.',
    of: diceLeft,
    range: () => ({ min: 1, max: DICE, step: 1 }),
  },
  opponents: { description: 'How many others are still playing.', of: (view) => opponents(view).length },
  opponentTotal: {
    description: 'The highest total among them.',
    of: (view) => Math.max(0, ...opponents(view).map(({ total }) => total)),
    range: belowGoal,
  },
};

const BAND = 100;
/** In the standard game, few turns get further. A far goal and fresh dice make longer ones. */
const LAST_BAND = 800;

export const LENS: Lens<HouseRules> = {
  action: 'BANK',
  threshold: { fact: 'turnPoints', atMost: false, guesses: () => ({ min: BAND, max: LAST_BAND }) },
  // Bands keep their width whatever the rules, so that two rounds can be set side by side.
  axes({ goal, freshDice }) {
    const scaled = LAST_BAND * Math.sqrt(goal / STANDARD.goal) * (freshDice ? 1.5 : 1);
    return [
      { fact: 'turnPoints', step: BAND, openFrom: Math.round(scaled / BAND) * BAND },
      { fact: 'diceLeft' },
    ];
  },
};

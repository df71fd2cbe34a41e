import { Refusal } from '../../../platform/refusal.ts';
import type { Line, WrittenPlay } from '../../../play/definition/lines.ts';
import type { HouseRules } from '../house-rules.ts';
import { POINTS_STEP } from '../scoring.ts';
import { DICE } from '../state.ts';
import { bigTurnOf } from '../strategy.ts';

/** A match's work grows with the cube of the goal. */
const FURTHEST_GOAL = 3000;

const upTo = (max: number, chance = 1): Line => ({ when: [{ fact: 'turnPoints', max }], chance });
const withDice = (min: number): Line => ({ when: [{ fact: 'diceLeft', min }], chance: 1 });

export const WRITTEN: WrittenPlay<HouseRules> = {
  bold: 'THROW',
  safe: 'BANK',
  worker: 'greed-matches',
  check({ goal }) {
    if (goal <= FURTHEST_GOAL) return;
    throw new Refusal('BAD_INPUT', `For strategies, goal must be at most ${FURTHEST_GOAL}.`, {
      reason: 'GOAL_TOO_FAR',
      field: 'goal',
      max: FURTHEST_GOAL,
    });
  },
  maxEntries: () => 500,
  axes: () => ({ across: 'turnPoints', down: 'diceLeft' }),
  starters: ({ goal }) => ({
    SIMPLE: [upTo(400)],
    WATCHFUL: [withDice(4), { when: [{ fact: 'opponentTotal', min: goal - 500 }], chance: 1 }],
    MIXED: [upTo(200), upTo(500, 0.3)],
  }),
  habitLines: (houseRules, habit) =>
    habit === 'CAUTIOUS' ? [] : [upTo(bigTurnOf(houseRules) - POINTS_STEP), withDice(DICE)],
};

import type { Race, Spectating } from '../../play/definition/spectating.ts';
import type { View } from './state.ts';

/** A leader who waits for the dice is that much less about to win. */
const WAITING = 0.92;

const race = ({ houseRules, seats, turn, turnPoints }: View): Race => ({
  goal: houseRules.goal,
  runners: seats.map(({ total }, seat) => ({ points: total, atStake: seat === turn ? turnPoints : 0 })),
});

export const spectating: Spectating<View> = {
  race,
  tension({ houseRules, seats, turn, turnPoints }) {
    const reach = seats.map(({ total, left }, seat) =>
      left ? 0 : seat === turn ? total + turnPoints : total * WAITING,
    );
    return Math.max(...reach) / houseRules.goal;
  },
};

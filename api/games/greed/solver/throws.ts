import { FACES, score } from '../scoring.ts';
import { DICE } from '../state.ts';

/** All throws that score alike. */
export interface Outcome {
  readonly points: number;
  readonly diceLeft: number;
  readonly chance: number;
}

export interface ThrowChances {
  readonly nothing: number;
  readonly scoring: readonly Outcome[];
}

/** By the number of dice thrown. */
export type ThrowTable = readonly ThrowChances[];

/** Each throw with its dice in rising order, and the number of orders in which it can fall. */
function sortedThrows(count: number): { dice: number[]; orders: number }[] {
  if (count === 0) return [{ dice: [], orders: 1 }];
  return sortedThrows(count - 1).flatMap(({ dice, orders }) =>
    FACES.filter((face) => face >= (dice.at(-1) ?? 1)).map((face) => ({
      dice: [...dice, face],
      orders: (orders * count) / (1 + dice.filter((die) => die === face).length),
    })),
  );
}

function chancesWith(count: number): ThrowChances {
  const outcomes = new Map<string, Outcome>();
  for (const { dice, orders } of sortedThrows(count)) {
    const { points, scoringDice } = score(dice);
    const diceLeft = count - scoringDice.length;
    const key = `${points}:${diceLeft}`;
    const chance = (outcomes.get(key)?.chance ?? 0) + orders / FACES.length ** count;
    outcomes.set(key, { points, diceLeft, chance });
  }
  return {
    nothing: outcomes.get(`0:${count}`)?.chance ?? 0,
    scoring: [...outcomes.values()].filter(({ points }) => points > 0),
  };
}

export const tabulateThrows = (): ThrowTable =>
  Array.from({ length: DICE + 1 }, (_, count) => chancesWith(count));

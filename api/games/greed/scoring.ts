import { evenFaces } from '../../play/definition/chance.ts';

export type CombinationKind = 'SIX_ONES' | 'THREE_OF_A_KIND' | 'SINGLE';

/** One line of the scoring table, as met by a throw. */
export interface Combination {
  readonly kind: CombinationKind;
  readonly face: number;
  /** Which dice of the throw, counted from 0. */
  readonly positions: readonly number[];
  readonly points: number;
}

export interface Score {
  readonly points: number;
  readonly combinations: readonly Combination[];
  /** The faces of the dice that scored. */
  readonly scoringDice: readonly number[];
}

/** Every score is a multiple of this. */
export const POINTS_STEP = 50;

export const DIE = evenFaces(1, 6);
export const FACES = DIE.map(({ face }) => face);
const SINGLE_POINTS: Partial<Record<number, number>> = { 1: 100, 5: 50 };

function combinationsOf(face: number, dice: readonly number[]): Combination[] {
  const unused = dice.flatMap((die, position) => (die === face ? [position] : []));
  if (face === 1 && unused.length === 6) return [{ kind: 'SIX_ONES', face, positions: unused, points: 3000 }];

  const found: Combination[] = [];
  while (unused.length >= 3) {
    const points = face === 1 ? 1000 : 100 * face;
    found.push({ kind: 'THREE_OF_A_KIND', face, positions: unused.splice(0, 3), points });
  }
  const points = SINGLE_POINTS[face];
  if (points)
    for (const position of unused) found.push({ kind: 'SINGLE', face, positions: [position], points });
  return found;
}

export function score(dice: readonly number[]): Score {
  const combinations = FACES.flatMap((face) => combinationsOf(face, dice));
  return {
    combinations,
    points: combinations.reduce((sum, { points }) => sum + points, 0),
    scoringDice: combinations.flatMap(({ face, positions }) => positions.map(() => face)),
  };
}

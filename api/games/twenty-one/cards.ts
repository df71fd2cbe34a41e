import { chancesOf, evenFaces, type Face, totalWeight } from '../../play/definition/chance.ts';
import { STANDARD } from './house-rules.ts';
import type { Options } from './state.ts';

export interface CardChance {
  readonly points: number;
  readonly chance: number;
}

/** One suit of a 36-card pack, in which jack, queen and king count 10 as well. It is taken to be drawn with replacement. */
export const PACK: readonly Face[] = evenFaces(STANDARD.lowestCard, STANDARD.highestCard).map(({ face }) => ({
  face,
  weight: face === 10 ? 4 : 1,
}));

export const cardFaces = ({ houseRules, cardSource }: Options): readonly Face[] =>
  cardSource === 'DEALER' ? PACK : evenFaces(houseRules.lowestCard, houseRules.highestCard);

export const cardChances = (options: Options): CardChance[] =>
  chancesOf(cardFaces(options)).map(({ face, chance }) => ({ points: face, chance }));

export function bustChance(sum: number, options: Options): number {
  const faces = cardFaces(options);
  return totalWeight(faces.filter(({ face }) => sum + face > options.houseRules.limit)) / totalWeight(faces);
}

import { Refusal } from '../../platform/refusal.ts';
import { chancesOf, evenFaces, type Face, totalWeight } from '../../play/definition/chance.ts';
import { STANDARD } from './house-rules.ts';
import type { Court, Options } from './state.ts';

export interface CardChance {
  readonly points: number;
  readonly chance: number;
}

const COURT_POINTS = 10;

/** One suit of a 36-card pack, in which jack, queen and king count 10 as well. It is taken to be drawn with replacement. */
export const PACK: readonly Face[] = evenFaces(STANDARD.lowestCard, STANDARD.highestCard).map(({ face }) => ({
  face,
  weight: face === COURT_POINTS ? 4 : 1,
}));

/** Why the pack has no such card, if it has none. */
export function faultOfCard({ points, court }: { points: number; court?: Court }): Refusal | null {
  if (!PACK.some(({ face }) => face === points)) {
    const message = `A card is worth ${STANDARD.lowestCard} to ${STANDARD.highestCard} points.`;
    return new Refusal('BAD_INPUT', message, { reason: 'CARD_POINTS' });
  }
  return court && points !== COURT_POINTS
    ? new Refusal('BAD_INPUT', `A jack, queen or king is worth ${COURT_POINTS} points.`, {
        reason: 'COURT_POINTS',
      })
    : null;
}

export const cardFaces = ({ houseRules, cardSource }: Options): readonly Face[] =>
  cardSource === 'DEALER' ? PACK : evenFaces(houseRules.lowestCard, houseRules.highestCard);

export const cardChances = (options: Options): CardChance[] =>
  chancesOf(cardFaces(options)).map(({ face, chance }) => ({ points: face, chance }));

export function bustChance(sum: number, options: Options): number {
  const faces = cardFaces(options);
  return totalWeight(faces.filter(({ face }) => sum + face > options.houseRules.limit)) / totalWeight(faces);
}

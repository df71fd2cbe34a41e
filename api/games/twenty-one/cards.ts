import { type CardSource, HIGHEST_CARD, LIMIT, LOWEST_CARD } from './state.ts';

export interface CardChance {
  readonly points: number;
  readonly chance: number;
}

/** In a 36-card pack, jack, queen and king count 10 as well. */
const facesWorth = (points: number, source: CardSource) => (source === 'DEALER' && points === 10 ? 4 : 1);

function chancesOf(source: CardSource): CardChance[] {
  const cards = Array.from({ length: HIGHEST_CARD - LOWEST_CARD + 1 }, (_, step) => LOWEST_CARD + step);
  const faces = cards.reduce((count, points) => count + facesWorth(points, source), 0);
  return cards.map((points) => ({ points, chance: facesWorth(points, source) / faces }));
}

/** A dealer's cards are taken to be drawn with replacement. */
export const CARD_CHANCES: Record<CardSource, readonly CardChance[]> = {
  RANDOM: chancesOf('RANDOM'),
  DEALER: chancesOf('DEALER'),
};

export const bustChance = (sum: number, source: CardSource): number =>
  sum + LOWEST_CARD > LIMIT
    ? 1
    : CARD_CHANCES[source].reduce((risk, card) => risk + (sum + card.points > LIMIT ? card.chance : 0), 0);

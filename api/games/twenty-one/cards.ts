import { chancesOf, evenFaces, type Face } from '../../play/definition/chance.ts';
import { type HouseRules, STANDARD } from './house-rules.ts';
import type { CardSource, Options } from './state.ts';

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

export const CARD_CHANCES: Record<CardSource, readonly CardChance[]> = {
  RANDOM: cardChances({ houseRules: STANDARD, cardSource: 'RANDOM' }),
  DEALER: cardChances({ houseRules: STANDARD, cardSource: 'DEALER' }),
};

export const bustChance = (sum: number, cardSource: CardSource, houseRules: HouseRules = STANDARD): number =>
  sum + houseRules.lowestCard > houseRules.limit
    ? 1
    : cardChances({ houseRules, cardSource }).reduce(
        (risk, card) => risk + (sum + card.points > houseRules.limit ? card.chance : 0),
        0,
      );

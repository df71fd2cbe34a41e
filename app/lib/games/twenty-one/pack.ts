import type { Rank } from '$lib/ui/pieces/card-faces.ts';
import type { Rules } from './documents.ts';

/** The faces of the paper pack in a dealer's hands. */
export const PACK: readonly Rank[] = ['6', '7', '8', '9', '10', 'J', 'Q', 'K', 'A'];

export const pointsOf = (rank: Rank): number => Number(rank) || (rank === 'A' ? 11 : 10);

const COURTS = { JACK: 'J', QUEEN: 'Q', KING: 'K' } as const;
type Court = keyof typeof COURTS;

/** As the API names the picture, for a card that has one. */
export const courtOf = (rank: Rank) =>
  (Object.keys(COURTS) as Court[]).find((court) => COURTS[court] === rank);

/** The face that shows these points. A 1 is drawn as a 1, since the ace is taken. */
export const rankOf = (points: number, court?: Court | null) =>
  (court ? COURTS[court] : points === pointsOf('A') ? 'A' : String(points)) as Rank;

export const fitsPack = ({ lowestCard, highestCard }: { lowestCard: number; highestCard: number }): boolean =>
  lowestCard === Math.min(...PACK.map(pointsOf)) && highestCard === Math.max(...PACK.map(pointsOf));

/** Two hands of average cards up to the limit: stopping short of it and replaying ties about cancel out. */
export const cardsAGame = ({ limit, lowestCard, highestCard }: Rules): number =>
  Math.round((4 * limit) / (lowestCard + highestCard));

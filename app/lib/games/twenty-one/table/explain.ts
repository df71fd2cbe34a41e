import type { Rank } from '$lib/ui/pieces/card-faces.ts';
import { departureInWords } from '../../table/absence.ts';
import { type Game, rulesOf, type Seat, seatsOf } from '../documents.ts';
import { pointsOf, rankOf } from '../pack.ts';
import { t } from '../twenty-one.messages.ts';
import { nameOf } from '../../names.ts';

function position(game: Game): string | undefined {
  const { ending, winner, turn, ties, moves, awaitingDealer } = game;
  const seats = seatsOf(game);
  const { limit } = rulesOf(game);
  const won = seats.find(({ player }) => player.id === winner?.id);
  const lost = seats.find((seat) => seat !== won);
  if (ending === 'TOO_MANY_TIES') return t.tooManyTies;
  if (ending && won && lost) {
    if (ending === 'LEFT') return departureInWords(lost.player);
    if (won.score === lost.score) return t.wonTie(won.score ?? 0, won === seats[0]);
    return ending === 'BUST'
      ? t.wentOver(nameOf(lost.player), limit, lost.score ?? 0)
      : t.higherSum(won.score ?? 0, lost.score ?? 0);
  }
  if (turn && ties.length > 0 && moves.length === 0) return t.newHand;
  if (!turn?.isViewer || awaitingDealer) return undefined;
  if (seats.some(({ player, score }) => player.isViewer && score === limit)) return t.mustStand(limit);
  return seats.some(({ standing }) => standing) ? t.goOnAlone : undefined;
}

/** Those whom the clock made stand: just now, or at the end in the hand that decided the game. */
function stoodByClock(game: Game): Seat[] {
  const [{ turn, timeout, ending }, seats] = [game, seatsOf(game)];
  if (turn) return seats.filter(({ player }) => player.id === timeout?.player.id && !timeout.ofDealer);
  return ending === 'LEFT' ? [] : seats.filter(({ standing, player }) => standing && player.timedOut);
}

/** Why the game ended, or what a player might otherwise miss. */
export const explain = (game: Game): string =>
  [...stoodByClock(game).map(({ player }) => t.stoodByClock(nameOf(player))), position(game)]
    .filter(Boolean)
    .join(' ');

export const rankInWords = (rank: Rank): string =>
  rank === 'J' || rank === 'Q' || rank === 'K' || rank === 'A' ? `${t[rank]} (${pointsOf(rank)})` : rank;

export function cardsInWords({
  cards,
  courts,
  cardCount,
}: Pick<Seat, 'cards' | 'courts' | 'cardCount'>): string {
  if (cardCount === 0) return t.noCards;
  const named = cards?.map((points, place) =>
    courts?.[place] ? rankInWords(rankOf(points, courts[place])) : points,
  );
  return named?.join(', ') ?? t.faceDown(cardCount);
}

const handInWords = (seat: Seat) =>
  [cardsInWords(seat), seat.score && `${t.sum} ${seat.score}`, seat.standing && t.standing]
    .filter(Boolean)
    .join('. ');

export const inWords = (game: Game): string =>
  seatsOf(game)
    .map((seat) => `${nameOf(seat.player)}: ${handInWords(seat)}.`)
    .join(' ');

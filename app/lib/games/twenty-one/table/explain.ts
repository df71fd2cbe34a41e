import { t as games } from '../../games.messages.ts';
import { type Game, rulesOf, type Seat } from '../documents.ts';
import { t } from '../twenty-one.messages.ts';
import { nameOf } from '../../names.ts';

/** Why the game ended, or what a player might otherwise miss. */
export function explain(game: Game): string | undefined {
  const { ending, seats, winner, turn, ties, moves, awaitingDealer } = game;
  const { limit } = rulesOf(game);
  const won = seats.find(({ player }) => player.id === winner?.id);
  const lost = seats.find((seat) => seat !== won);
  if (ending === 'TOO_MANY_TIES') return t.tooManyTies;
  if (ending && won && lost) {
    if (ending === 'LEFT') return games.hasLeft(nameOf(lost.player));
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

export const cardsInWords = ({ cards, cardCount }: Seat): string =>
  cardCount === 0 ? t.noCards : (cards?.join(', ') ?? t.faceDown(cardCount));

const handInWords = (seat: Seat) =>
  [cardsInWords(seat), seat.score && `${t.sum} ${seat.score}`, seat.standing && t.standing]
    .filter(Boolean)
    .join('. ');

export const inWords = ({ seats }: Game): string =>
  seats.map((seat) => `${nameOf(seat.player)}: ${handInWords(seat)}.`).join(' ');

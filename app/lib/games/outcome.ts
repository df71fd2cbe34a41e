import { formatList } from '../i18n/index.ts';
import { t } from './games.messages.ts';
import { type GameSummary, isInvitation, type Player, playerToMove, takesPart } from './lists/summary.ts';
import { nameOf } from './names.ts';

/** With several seats on one device, "you" would not say who. */
export const hasOneSeat = (game: GameSummary): boolean =>
  game.players.filter(({ isViewer }) => isViewer).length === 1;

function awaited(game: GameSummary, player: Player): string {
  if (game.paused) return t.paused;
  if (game.awaitingDealer) return game.lacksDealer ? t.lacksDealer : t.awaitingDealer;
  if (isInvitation(game)) return t.youAreInvited;
  if (player.invitation === 'PENDING') return t.awaitingAnswer(nameOf(player));
  if (!player.isViewer || !hasOneSeat(game)) return t.turnOf(nameOf(player));
  if (player.followsStrategy) return t.strategysTurn;
  return player.botStyle ? t.botsTurn : t.yourTurn;
}

/** Whom the game waits for, or how it ended, as the viewer would say it. */
export function headline(game: GameSummary): string {
  const { winner, players } = game;
  const toMove = playerToMove(game);
  if (toMove) return awaited(game, toMove);
  const own = players.find(({ isViewer }) => isViewer);
  if (own && !takesPart(own)) return own.invitation === 'DECLINED' ? t.youDeclined : t.youMissed;
  if (!winner) return t.abandoned;
  if (!hasOneSeat(game)) return t.wonBy(nameOf(winner));
  if (own?.followsStrategy) return winner.isViewer ? t.strategyWon : t.strategyLost;
  const contenders = players.filter(takesPart).length;
  if (winner.isViewer) return contenders > 1 ? t.youWon : t.unopposed;
  return contenders === 2 ? t.youLost : t.wonBy(nameOf(winner));
}

export function otherPlayers(game: GameSummary): string {
  const others = hasOneSeat(game) ? game.players.filter(({ isViewer }) => !isViewer) : game.players;
  return formatList(others.map(nameOf)) || t.alone;
}

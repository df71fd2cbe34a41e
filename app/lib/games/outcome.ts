import { formatList } from '../i18n/index.ts';
import { t } from './games.messages.ts';
import type { GameSummary } from './lists/summary.ts';
import { nameOf } from './names.ts';

/** With several seats on one device, "you" would not say who. */
export const hasOneSeat = (game: GameSummary): boolean =>
  game.players.filter(({ isViewer }) => isViewer).length === 1;

/** Whose turn it is, or how the game ended, as the viewer would say it. */
export function headline(game: GameSummary): string {
  const { turn, winner } = game;
  if (turn) return turn.isViewer && hasOneSeat(game) ? t.yourTurn : t.turnOf(nameOf(turn));
  if (!winner) return t.abandoned;
  if (!hasOneSeat(game)) return t.wonBy(nameOf(winner));
  if (winner.isViewer) return t.youWon;
  return game.players.length === 2 ? t.youLost : t.wonBy(nameOf(winner));
}

export function otherPlayers(game: GameSummary): string {
  const others = hasOneSeat(game) ? game.players.filter(({ isViewer }) => !isViewer) : game.players;
  return formatList(others.map(nameOf)) || t.alone;
}

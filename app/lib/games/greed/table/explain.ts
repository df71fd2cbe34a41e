import { type Game, rulesOf } from '../documents.ts';
import { endings, t } from '../greed.messages.ts';
import { nameOf } from '../../names.ts';
import { departureInWords } from '../../table/absence.ts';

export function endedTurnInWords(game: Game, turn = game.lastTurn): string | undefined {
  if (!turn) return undefined;
  const { ending, player, points } = turn;
  if (ending === 'LEFT') return departureInWords(player);
  if (ending === 'BANKED' && player.timedOut) return t.bankedByClock(nameOf(player), points);
  return endings[ending](nameOf(player), points, rulesOf(game));
}

/** Every throw that counts has points, so a turn without any has only just been handed on. */
export const justEndedTurn = (game: Game): Game['lastTurn'] => (game.turnPoints === 0 ? game.lastTurn : null);

const throwInWords = ({ lastThrow }: Game): string =>
  lastThrow ? t.threw(nameOf(lastThrow.player), lastThrow.dice.join(' '), lastThrow.points) : '';

/** For screen readers, before the status line. A bank or a pass throws nothing, and the last throw has been heard. */
export function newsInWords(game: Game): string {
  const ended = justEndedTurn(game);
  if (!ended) return game.turnPoints > 0 ? inWords(game) : '';
  return ['BANKED', 'PASSED', 'LEFT'].includes(ended.ending) ? '' : throwInWords(game);
}

export const inWords = (game: Game): string =>
  `${throwInWords(game)} ${endedTurnInWords(game, justEndedTurn(game)) ?? `${t.turnPoints}: ${game.turnPoints}.`}`;

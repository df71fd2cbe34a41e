import { messages } from '../../i18n/index.ts';
import type { GameFields } from '../fields.ts';
import type { Player } from '../lists/summary.ts';
import { nameOf } from '../names.ts';
import { hasOneSeat } from '../outcome.ts';

const t = messages({
  CHOSE: (name: string) => ({
    en: `${name} left the game.`,
    ru: `${name} выходит из партии.`,
    zh: `${name}退出了对局。`,
  }),
  DECLINED: (name: string) => ({
    en: `${name} declined.`,
    ru: `${name} отказывается от игры.`,
    zh: `${name}拒绝了邀请。`,
  }),
  TIMED_OUT: (name: string) => ({
    en: `${name} ran out of time too often, and is out of the game.`,
    ru: `${name} выбывает: время истекало слишком часто.`,
    zh: `${name}连续多次超时，已出局。`,
  }),
  REMOVED: (name: string) => ({
    en: `${name} was taken out of the game.`,
    ru: `${name} больше не участвует в партии.`,
    zh: `${name}已被移出对局。`,
  }),
  UNINVITED: (name: string) => ({
    en: `${name} did not answer, so the game goes on without them.`,
    ru: `${name} не отвечает и пропускает эту партию.`,
    zh: `${name}没有回应，对局继续。`,
  }),
  dealerWasLate: {
    en: 'The dealer ran out of time, so the card was drawn at random.',
    ru: 'У сдающего вышло время, и карта выбрана случайно.',
    zh: '发牌员超时，这张牌已随机抽取。',
  },
  lacksDealer: {
    en: 'The game goes on once someone who is not playing is made a dealer.',
    ru: 'Партия продолжится, когда сдающим назначат того, кто в ней не играет.',
    zh: '指定一位未参赛的发牌员后，对局即可继续。',
  },
  youWereLate: {
    en: 'Time ran out on your last move.',
    ru: 'В прошлый раз у вас вышло время.',
    zh: '你上一步超时了。',
  },
  lastChance: {
    en: 'If time runs out again, you are out of the game.',
    ru: 'Если время выйдет ещё раз, вы выбываете.',
    zh: '再次超时，你将出局。',
  },
});

export const departureInWords = (player: Pick<Player, 'name' | 'invitation' | 'departure'>): string =>
  t[player.invitation === 'DECLINED' ? 'DECLINED' : (player.departure ?? 'CHOSE')](nameOf(player));

/** What a missing dealer or the viewer's own absence has done, in any game. */
export function absenceInWords(game: GameFields): string | undefined {
  if (game.lacksDealer) return t.lacksDealer;
  if (game.timeout?.ofDealer) return t.dealerWasLate;
  const own = game.players.find(({ id, isViewer }) => isViewer && (hasOneSeat(game) || id === game.turn?.id));
  if (own?.left) return own.departure === 'CHOSE' ? undefined : departureInWords(own);
  if (!own?.timedOut || own.id !== game.turn?.id || own.botStyle) return undefined;
  if (own.timeoutsLeft === 1) return t.lastChance;
  return game.timeout?.player.id === own.id ? undefined : t.youWereLate;
}

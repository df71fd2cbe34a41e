import { type Practice, practiceGame } from '../bots/seats.ts';
import type { Lines } from '../play/definition/lines.ts';
import type { Play } from '../play/play.ts';
import type { SeatRequest, StartRequest } from '../play/starting/starter.ts';
import type { BotStyle } from '../play/table/table.ts';
import type { Person } from '../roster/people/person.ts';

interface Trial extends Omit<Practice, 'bots'> {
  readonly lines: Lines;
  /** The bot that the strategy meets while its author watches. Without one, the author plays against it. */
  readonly watchAgainst?: BotStyle | null;
}

/** A watched strategy sits in its author's seat, so that they see its hand and never the opponent's. */
export async function strategyGame(play: Play, author: Person, trial: Trial): Promise<StartRequest> {
  const { lines, watchAgainst } = trial;
  const game = await practiceGame(play, author, { ...trial, bots: [watchAgainst ?? 'CAUTIOUS'] });
  const isItsSeat = ({ ownerId }: SeatRequest) => ownerId === (watchAgainst ? author.id : null);
  return {
    ...game,
    seats: game.seats.map((seat) => (isItsSeat(seat) ? { ...seat, bot: 'WRITTEN', lines } : seat)),
  };
}

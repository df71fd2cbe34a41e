import { entryFor } from '../../games/registry.ts';
import type { Seating } from '../documents.ts';
import { seatings, t } from './rounds.messages.ts';

/** What is played and who meets whom, such as a game in pairs. */
export const formatName = (game: { kind: string }, seating: Seating): string =>
  seatings[seating](entryFor(game).name());

export const roundTitle = ({
  number,
  setup,
  seating,
}: {
  number: number;
  setup: { kind: string };
  seating: Seating;
}): string => t.roundOf(number, formatName(setup, seating));

import { Refusal } from '../platform/refusal.ts';
import type { GameSetup } from '../play/definition/definition.ts';
import type { Play } from '../play/play.ts';
import { botSeats, type StartRequest } from '../play/starting/starter.ts';
import { type BotStyle, seatsHeldBy, type Table } from '../play/table/table.ts';
import { hasRole, type Person } from '../roster/people/person.ts';

export interface Practice extends GameSetup, Pick<StartRequest, 'coach' | 'turnSeconds'> {
  readonly bots: readonly BotStyle[];
  /** Counted from 1. */
  readonly seat?: number | null;
}

export async function practiceGame(
  { solver }: Play,
  person: Person,
  practice: Practice,
): Promise<StartRequest> {
  const { kind, houseRules, bots, coach, turnSeconds } = practice;
  const [seat, max] = [practice.seat ?? 1, bots.length + 1];
  if (seat < 1 || seat > max) {
    throw new Refusal('BAD_INPUT', `seat must be from 1 to ${max}.`, { reason: 'NO_SUCH_SEAT', max });
  }
  // Better refused now than left waiting for a bot that cannot move.
  if (coach || bots.includes('PERFECT')) await solver.checkAffordable(practice, person.id);
  const seats = botSeats(bots).toSpliced(seat - 1, 0, { ownerId: person.id });
  return { kind, houseRules, seats, coach, turnSeconds };
}

/** Students play their own games: their records would otherwise show a bot's wins. */
export const mayHandOver = (person: Person): boolean => hasRole(person, 'TEACHER');

/** Hands over, or with null takes back, the person's seat in each running game. Says how many changed. */
export async function handOverAll(
  { tables, commands }: Play,
  person: Person,
  bot: BotStyle | null,
): Promise<number> {
  // The named seats of a shared device are other people's to play.
  const changes = (table: Table) =>
    (bot === null || table.header.seatNames.length === 0) &&
    seatsHeldBy(table, person.id).some((seat) => table.seats[seat]?.bot !== bot && !table.seats[seat]?.lines);
  const results = await Promise.allSettled(
    (await tables.runningOwnedBy(person.id))
      .filter(changes)
      .map(({ header }) =>
        commands.submit(header.id, person, { type: 'HAND_OVER', ownerId: person.id, bot }),
      ),
  );
  for (const result of results) {
    // A game that ended meanwhile is no failure.
    if (
      result.status === 'fulfilled' ||
      (result.reason instanceof Refusal && result.reason.code !== 'UNAVAILABLE')
    )
      continue;
    throw result.reason;
  }
  return results.filter(({ status }) => status === 'fulfilled').length;
}

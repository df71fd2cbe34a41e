import { randomInt } from 'node:crypto';
import type { Registry } from '../../play/definition/definition.ts';
import type { SeatRequest, StartRequest } from '../../play/starting/starter.ts';
import type { BotStyle } from '../../play/table/table.ts';
import type { Participant } from '../room.ts';
import type { Round } from './round-in-play.ts';
import { roundSetupOf } from './setup.ts';

/** Moves for the teacher, for someone who is away, and in a seat that nobody fills. */
export const HOUSE_BOT: BotStyle = 'PERFECT';

/** A class errs both ways, and more often by caution. */
const SIMULATED_STYLES: readonly BotStyle[] = ['CAUTIOUS', 'PERFECT', 'RECKLESS', 'CAUTIOUS'];
/** The same students with the coach on, which most of them heed. */
const COACHED_STYLES: readonly BotStyle[] = ['PERFECT', 'PERFECT', 'PERFECT', 'CAUTIOUS'];

export const isAgainstTeacher = ({ seating }: Pick<Round, 'seating'>): boolean =>
  seating === 'AGAINST_TEACHER';

export const usesDealers = ({ dealt, dealersReleased }: Round): boolean => dealt && !dealersReleased;

/** How many participants sit at a full table. */
export const partySizeOf = (round: Round): number => (isAgainstTeacher(round) ? 1 : round.tableSize);

/** Named dealers sit the round out. */
export const playsIn = ({ dealerIds }: Pick<Round, 'dealerIds'>, { userId }: Participant): boolean =>
  !dealerIds.includes(userId);

/** Draws lots for as few parties as will hold everyone, and spreads the empty seats over them. */
export function drawParties(
  userIds: readonly string[],
  size: number,
  drawBelow: (bound: number) => number = randomInt,
): string[][] {
  const parties = Array.from({ length: Math.ceil(userIds.length / size) }, (): string[] => []);
  const unseated = [...userIds];
  for (let index = 0; unseated.length > 0; index++) {
    parties[index % parties.length]?.push(...unseated.splice(drawBelow(unseated.length), 1));
  }
  return parties;
}

function botOf({ kind, userId, standIn }: Participant, { coach }: Round): BotStyle | null {
  if (kind !== 'SIMULATED') return standIn ? HOUSE_BOT : null;
  const styles = coach ? COACHED_STYLES : SIMULATED_STYLES;
  return styles[Number.parseInt(userId.slice(-2), 16) % styles.length] ?? HOUSE_BOT;
}

function seatsFor(
  round: Round,
  teacherId: string,
  people: readonly (Participant | undefined)[],
  game: number,
) {
  const seats = Array.from({ length: partySizeOf(round) }, (_, index): SeatRequest => {
    const person = people[index];
    return person ? { ownerId: person.userId, bot: botOf(person, round) } : { ownerId: null, bot: HOUSE_BOT };
  });
  if (isAgainstTeacher(round))
    return [...seats, { ownerId: teacherId, bot: round.teacherBot ? HOUSE_BOT : null, untimed: true }];
  const first = game % seats.length;
  return [...seats.slice(first), ...seats.slice(0, first)];
}

/** A party's game number `game`, from 0. Seats move round by one each game; a bot takes any that is empty. */
export function planGame(
  registry: Registry,
  round: Round,
  teacherId: string,
  people: readonly (Participant | undefined)[],
  game: number,
): StartRequest {
  const { kind, houseRules } = roundSetupOf(registry, round);
  return {
    kind,
    houseRules,
    cardSource: usesDealers(round) ? 'DEALER' : 'RANDOM',
    seats: seatsFor(round, teacherId, people, game),
    turnSeconds: round.turnSeconds,
    coach: round.coach,
    dealerIds: round.dealerIds.length > 0 ? round.dealerIds : null,
    roundId: round.id,
  };
}

/** Whether any of the department's dealers may deal for these participants. */
export function canBeDealt(
  round: Round,
  teacherId: string,
  userIds: readonly string[],
  dealerIds: readonly string[],
) {
  const players = isAgainstTeacher(round) ? [...userIds, teacherId] : userIds;
  const named = (id: string) => round.dealerIds.length === 0 || round.dealerIds.includes(id);
  return dealerIds.some((id) => named(id) && !players.includes(id));
}

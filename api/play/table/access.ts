import { Refusal } from '../../platform/refusal.ts';
import { hasRole, type Person } from '../../roster/people/person.ts';
import type { Table } from './table.ts';
import { dealsEverywhere, dealsIn, isWithinReach, taughtIds, teaches } from '../../roster/course-access.ts';

export const isPlayer = (person: Person, { seats }: Table): boolean =>
  seats.some(({ ownerId }) => ownerId === person.id);

/** A homework game that is called off is replaced, so that is not for its student to do. */
export const mayCallOff = (person: Person, { header }: Table): boolean =>
  (header.supervisorId === person.id && header.assignmentId === null) ||
  hasRole(person, 'ADMIN') ||
  (header.courseId !== null && teaches(person, header.courseId));

/**
 * Picks out games: those in which `playerId` has a seat, or those whose header has all these values, and one of the
 * `courseIds`, where null stands for no course.
 */
export type GameMatch = { readonly playerId: string } | HeaderMatch;

interface HeaderMatch {
  readonly supervisorId?: string;
  readonly needsDealers?: true;
  readonly courseIds?: readonly (string | null)[];
}

const EVERY_GAME: GameMatch = {};

/** Those that the person plays in or started. What they started in a course that they have left stays behind. */
export const ownGames = ({ id, courses }: Person): GameMatch[] => [
  { playerId: id },
  { supervisorId: id, courseIds: [null, ...courses.map((course) => course.id)] },
];

/**
 * Who may see what, as data, so that one game in memory and a list from the database go by the same rule. A token for
 * one course is held to it apart: by `maySee`, and by the `courseId` that its lists are given.
 */
export function visibleGames(person: Person): GameMatch[] {
  if (hasRole(person, 'ADMIN')) return [EVERY_GAME];
  const games = ownGames(person);
  const taught = taughtIds(person);
  if (taught.length > 0) games.push({ courseIds: taught });
  if (hasRole(person, 'DEALER'))
    games.push({ needsDealers: true, courseIds: dealsEverywhere(person) ? undefined : [null] });
  return games;
}

function matches({ header, seats }: Table, match: GameMatch): boolean {
  if ('playerId' in match) return seats.some(({ ownerId }) => ownerId === match.playerId);
  const { supervisorId = header.supervisorId, needsDealers = header.needsDealers, courseIds } = match;
  return (
    supervisorId === header.supervisorId &&
    needsDealers === header.needsDealers &&
    (courseIds?.includes(header.courseId) ?? true)
  );
}

export const maySee = (person: Person, table: Table): boolean =>
  isWithinReach(person, table.header.courseId) &&
  (isPlayer(person, table) || visibleGames(person).some((match) => matches(table, match)));

export const mayDeal = (person: Person, table: Table): boolean =>
  table.header.needsDealers &&
  dealsIn(person, table.header.courseId) &&
  !isPlayer(person, table) &&
  (table.dealerIds?.includes(person.id) ?? true);

/** The one answer for a game that does not exist and for one that is hidden. */
export const noSuchGame = (): Refusal => new Refusal('NOT_FOUND', 'There is no such game.');

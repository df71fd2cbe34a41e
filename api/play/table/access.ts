import { Refusal } from '../../platform/refusal.ts';
import { hasRole, type Person } from '../../roster/people/person.ts';
import type { Header, Table } from './table.ts';
import { dealsEverywhere, dealsIn, isWithinReach, taughtIds, teaches } from '../../roster/course-access.ts';

export const isPlayer = (person: Person, { seats }: Table): boolean =>
  seats.some(({ ownerId }) => ownerId === person.id);

/** A homework game that is called off is replaced, so that is not for its student to do. */
export const mayCallOff = (person: Person, { header }: Table): boolean =>
  (header.supervisorId === person.id && header.assignmentId === null) ||
  hasRole(person, 'ADMIN') ||
  (header.courseId !== null && teaches(person, header.courseId));

/** Picks out games: those in which `playerId` has a seat, or those whose header has all these values. */
export type GameMatch =
  { readonly playerId: string } | Partial<Pick<Header, 'supervisorId' | 'courseId' | 'needsDealers'>>;

const EVERY_GAME: GameMatch = {};

/** Those that the person plays in or started. What they started in a course that they have left stays behind. */
export const ownGames = ({ id, courses }: Person): GameMatch[] => [
  { playerId: id },
  ...[null, ...courses.map((course) => course.id)].map((courseId) => ({ supervisorId: id, courseId })),
];

/** Who may see what, as data, so that one game in memory and a list from the database go by the same rule. */
export function visibleGames(person: Person): GameMatch[] {
  if (hasRole(person, 'ADMIN')) return [EVERY_GAME];
  const dealt = dealsEverywhere(person) ? { needsDealers: true } : { needsDealers: true, courseId: null };
  return [
    ...ownGames(person),
    ...taughtIds(person).map((courseId) => ({ courseId })),
    ...(hasRole(person, 'DEALER') ? [dealt] : []),
  ];
}

const matches = ({ header, seats }: Table, match: GameMatch): boolean =>
  'playerId' in match
    ? seats.some(({ ownerId }) => ownerId === match.playerId)
    : Object.entries(match).every(([name, value]) => header[name as keyof typeof match] === value);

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

import { Refusal } from '../../platform/refusal.ts';
import { sharedCourseId } from '../../roster/course-access.ts';
import type { Directory } from '../../roster/people/directory.ts';
import { hasRole, type Person } from '../../roster/people/person.ts';
import { isPlayer, maySee } from '../table/access.ts';
import type { Registry } from '../definition/definition.ts';
import type { SeatRequest, Starter, StartRequest } from './starter.ts';
import { takesPart } from '../table/invitations.ts';
import { seatsHeldBy, type Table } from '../table/table.ts';

/** The seats of those who played to the end, and the asker's. */
function willingSeats(asker: Person, past: Table): number[] {
  const stayed = (seat: number) => !past.seats[seat]?.left && takesPart(past, seat);
  const returning = seatsHeldBy(past, asker.id).some(stayed) ? undefined : asker.id;
  return past.seats.flatMap(({ ownerId }, seat) => (stayed(seat) || ownerId === returning ? [seat] : []));
}

/** Where the game cannot be played by the willing alone, leaving was only resigning, and everyone sits down again. */
function seatsAgain(asker: Person, past: Table, fewest: number): SeatRequest[] {
  const all = past.seats.map(({ ownerId, bot, lines }, seat) => ({
    ownerId,
    bot: ownerId === null || lines ? bot : null,
    lines,
    name: past.header.seatNames[seat],
    invited: ownerId !== null && ownerId !== asker.id && !hasRole(asker, 'TEACHER'),
  }));
  const willing = willingSeats(asker, past);
  return willing.length > 0 && willing.length < fewest
    ? all
    : all.filter((_, seat) => willing.includes(seat));
}

/** Whether the asker can take the place in `next` that they had in `past`, as a player or an onlooker. */
const hasPlaceIn = (asker: Person, past: Table, next: Table): boolean =>
  next.status === 'RUNNING' &&
  (isPlayer(asker, past) ? seatsHeldBy(next, asker.id).length > 0 : maySee(asker, next));

/** Another game with the same settings, and the people who stayed. */
export class Rematches {
  constructor(private readonly parts: { directory: Directory; registry: Registry; starter: Starter }) {}

  async isOffered(asker: Person, past: Table, withLeavers: boolean): Promise<boolean> {
    const { seatCount } = this.parts.registry.get(past.header.kind).rules;
    if (!withLeavers && willingSeats(asker, past).length < seatCount.min) return false;
    return past.status !== 'RUNNING' && this.isAllowed(asker, past);
  }

  /** Everyone who asks gets the same game while it runs, so two people tapping at once meet at one table. */
  async start(asker: Person, past: Table): Promise<Table> {
    if (!(await this.isAllowed(asker, past))) {
      throw new Refusal('FORBIDDEN', 'You cannot start another game with these players.', {
        reason: 'NO_REMATCH',
      });
    }
    if (past.status === 'RUNNING') {
      throw new Refusal('ILLEGAL_MOVE', 'The game has not ended yet.', { reason: 'STILL_RUNNING' });
    }
    let latest = past;
    while (!hasPlaceIn(asker, past, latest)) {
      latest = await this.parts.starter.start(asker, `rematch:${latest.header.id}`, () =>
        this.sameAgain(asker, past),
      );
    }
    return latest;
  }

  private sameAgain(asker: Person, past: Table): StartRequest {
    const { header, options, turnSeconds, coach } = past;
    const { seatCount } = this.parts.registry.get(header.kind).rules;
    return {
      kind: header.kind,
      ...options,
      turnSeconds,
      coach,
      seats: seatsAgain(asker, past, seatCount.min),
    };
  }

  private async isAllowed(asker: Person, past: Table): Promise<boolean> {
    const { kind, roundId, assignmentId, courseId, supervisorId } = past.header;
    if (roundId !== null || assignmentId !== null) return false;
    if (!(isPlayer(asker, past) || supervisorId === asker.id)) return false;
    const { directory, registry } = this.parts;
    const { seats } = this.sameAgain(asker, past);
    if (seats.every(({ ownerId }) => ownerId === null)) return false;
    const owners = await Promise.all(
      seats.map(async ({ ownerId }) => (ownerId ? directory.get(ownerId) : null)),
    );
    const allPresent = seats.every(({ ownerId }, seat) => ownerId === null || owners[seat]?.active);
    // The course may have been archived since, or one of them may have left it.
    if (courseId !== null && !sharedCourseId([asker, ...owners.filter((owner) => owner !== null)]))
      return false;
    return allPresent && registry.get(kind).mayRematch(asker, { starterId: supervisorId, owners });
  }
}

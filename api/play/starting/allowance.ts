import type { Limits } from '../../platform/limits/limits.ts';
import type { Quota } from '../../platform/limits/quota.ts';
import type { Throttle } from '../../platform/limits/throttle.ts';
import { hasRole, type Person } from '../../roster/people/person.ts';
import { takesPart } from '../table/invitations.ts';
import type { Setup } from '../table/table.ts';
import type { Tables } from '../table/tables.ts';

/**
 * A person's running games are held in memory while they are there, so
 * they may start only so many outside lessons and homework.
 * An invitation fills other people's inboxes, and is charged to its sender if it comes to nothing.
 */
export class GameAllowance {
  private readonly teachers: Quota;
  private readonly others: Quota;
  private readonly unwanted: Throttle;

  constructor(
    limits: Limits,
    private readonly tables: Tables,
  ) {
    this.teachers = limits.quota('teacherGames');
    this.others = limits.quota('games');
    this.unwanted = limits.throttle('unwantedInvitations');
    tables.observe((table, before) => {
      if (before && table.status !== 'RUNNING' && table.seats.some((_, seat) => !takesPart(table, seat)))
        this.unwanted.spend(table.header.supervisorId, 1);
    });
  }

  /** The quota holds the starts that are under way, so that parallel ones count. */
  async within<Result>(starter: Person, { seats }: Setup, start: () => Promise<Result>): Promise<Result> {
    if (seats.some(({ invited }) => invited)) this.unwanted.requireSome(starter.id);
    const quota = hasRole(starter, 'TEACHER') ? this.teachers : this.others;
    const started = (await this.tables.runningOf(starter.id)).filter(
      ({ header }) => header.supervisorId === starter.id && (header.roundId ?? header.assignmentId) === null,
    );
    const release = quota.hold(starter.id, 1, started.length);
    return start().finally(release);
  }
}

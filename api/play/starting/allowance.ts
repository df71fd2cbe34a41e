import type { Limits } from '../../platform/limits/limits.ts';
import type { Quota } from '../../platform/limits/quota.ts';
import { hasRole, type Person } from '../../roster/people/person.ts';
import type { Tables } from '../table/tables.ts';

/** Running games are held in memory, so one person may start only so many outside lessons. */
export class GameAllowance {
  private readonly teachers: Quota;
  private readonly others: Quota;

  constructor(
    limits: Limits,
    private readonly tables: Tables,
  ) {
    this.teachers = limits.quota('teacherGames');
    this.others = limits.quota('games');
  }

  /** The quota holds the starts that are under way, so that parallel ones count. */
  async within<Result>(starter: Person, start: () => Promise<Result>): Promise<Result> {
    const quota = hasRole(starter, 'TEACHER') ? this.teachers : this.others;
    const started = this.tables
      .runningOf(starter.id)
      .filter(({ header }) => header.supervisorId === starter.id && header.roundId === null);
    const release = quota.hold(starter.id, 1, started.length);
    return start().finally(release);
  }
}

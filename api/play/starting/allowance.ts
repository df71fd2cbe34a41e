import type { Limits } from '../../platform/limits/limits.ts';
import { MultiMap } from '../../platform/structures/multimap.ts';
import type { Quota } from '../../platform/limits/quota.ts';
import { hasRole, type Person } from '../../roster/people/person.ts';
import type { Tables } from '../table/tables.ts';

/** Running games are held in memory, so one person may start only so many outside lessons. */
export class GameAllowance {
  private readonly runningIds = new MultiMap<string, string>();
  private readonly teachers: Quota;
  private readonly others: Quota;

  constructor(limits: Limits, tables: Tables) {
    this.teachers = limits.quota('teacherGames');
    this.others = limits.quota('games');
    tables.observe(({ header: { id, supervisorId, roundId }, status }, before) => {
      if (status !== 'RUNNING') this.runningIds.delete(supervisorId, id);
      else if (!before && roundId === null) this.runningIds.add(supervisorId, id);
    });
  }

  /** The quota holds the starts that are under way, so that parallel ones count. */
  async within<Result>(starter: Person, start: () => Promise<Result>): Promise<Result> {
    const quota = hasRole(starter, 'TEACHER') ? this.teachers : this.others;
    const release = quota.hold(starter.id, 1, this.runningIds.get(starter.id).size);
    return start().finally(release);
  }
}

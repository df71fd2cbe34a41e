import type { Database } from '../../platform/database/database.ts';
import type { Person } from '../../roster/people/person.ts';
import { maySee, ownGames, visibleGames } from '../table/access.ts';
import { peopleOf, type Table } from '../table/table.ts';
import type { Tables } from '../table/tables.ts';
import { type GameFilter, listStatement } from './list-statement.ts';

/** A game that the person plays in or supervises has changed. The key, if there is one, is its id. */
export const myGamesTopic = (personId: string): string => `games-of:${personId}`;

export class Listing {
  constructor(
    private readonly database: Database,
    private readonly tables: Tables,
  ) {
    tables.observe((table) => {
      for (const personId of peopleOf(table)) database.bus.emit(myGamesTopic(personId), [table.header.id]);
    });
  }

  /** The running games that the person plays in or supervises, newest first. */
  async runningOf(person: Person, take: number): Promise<Table[]> {
    return (await this.tables.runningOf(person.id))
      .filter((table) => maySee(person, table))
      .sort((a, b) => (a.header.id < b.header.id ? 1 : -1))
      .slice(0, take);
  }

  /** Newest first, from before the game `after`. */
  async games(viewer: Person, filter: GameFilter, take: number, after: string | null): Promise<Table[]> {
    const matches = filter.mine ? ownGames(viewer) : visibleGames(viewer);
    const { sql, values } = listStatement(matches, filter, take, after);
    const rows = await this.database.query<{ id: string }>(sql, values);
    return this.tables.getMany(rows.map(({ id }) => id));
  }
}

import type { Bus } from '../../platform/bus.ts';
import type { Database } from '../../platform/database/database.ts';
import { MultiMap } from '../../platform/structures/multimap.ts';
import { hasRole, type Person } from '../../roster/people/person.ts';
import { type GameStatus, ownerIdsOf, type Table } from '../table/table.ts';
import type { Tables } from '../table/tables.ts';

export interface GameFilter {
  readonly status?: GameStatus | null;
  /** Finished and abandoned games alike, or with false neither. */
  readonly ended?: boolean | null;
  /** Only games that the viewer plays in or started. */
  readonly mine?: boolean | null;
  readonly roundId?: string | null;
}

/** A game that the person plays in or supervises has changed. */
export const myGamesTopic = (personId: string): string => `games-of:${personId}`;

/** One index scan for each way in which a game can be visible. `maySee` in access.ts says the same. */
function visibleGames(viewer: Person, mine: boolean, viewerId: () => string): { id: string; from: string }[] {
  if (hasRole(viewer, 'ADMIN') && !mine) return [{ id: 'id', from: '"Game" WHERE true' }];
  const me = viewerId();
  return [
    { id: '"gameId"', from: `"GamePlayer" JOIN "Game" ON id = "gameId" WHERE "userId" = ${me}` },
    { id: 'id', from: `"Game" WHERE "supervisorId" = ${me}` },
    ...(hasRole(viewer, 'DEALER') && !mine ? [{ id: 'id', from: '"Game" WHERE "needsDealers"' }] : []),
  ];
}

const peopleOf = (table: Table) => new Set([table.header.supervisorId, ...ownerIdsOf(table)]);

export class Listing {
  private readonly runningIds = new MultiMap<string, string>();

  constructor(
    private readonly database: Database,
    private readonly tables: Tables,
  ) {
    tables.observe((table, before) => this.note(database.bus, table, before));
  }

  /** The running games that the person plays in or supervises, newest first, from memory. */
  runningOf(personId: string, take: number): Table[] {
    return this.tables.runningAmong(
      [...this.runningIds.get(personId)].toSorted().toReversed().slice(0, take),
    );
  }

  runningCountOf(personId: string): number {
    return this.runningIds.get(personId).size;
  }

  /** Newest first, from before the game `after`. */
  async games(viewer: Person, filter: GameFilter, take: number, after: string | null): Promise<Table[]> {
    const values: unknown[] = [];
    const bind = (value: unknown) => `$${values.push(value)}`;
    const conditions = [
      filter.status && `AND status = ${bind(filter.status)}::"GameStatus"`,
      filter.ended != null && `AND status ${filter.ended ? '<>' : '='} 'RUNNING'`,
      filter.roundId && `AND "roundId" = ${bind(filter.roundId)}`,
    ].filter(Boolean);
    const cursor = after && bind(after);
    const limit = bind(take);

    const scans = visibleGames(viewer, filter.mine ?? false, () => bind(viewer.id)).map(
      ({ id, from }) =>
        `(SELECT ${id} AS id FROM ${from} ${conditions.join(' ')} ${cursor ? `AND ${id} < ${cursor}` : ''}
          ORDER BY 1 DESC LIMIT ${limit})`,
    );
    const sql = `SELECT id FROM (${scans.join(' UNION ')}) visible ORDER BY id DESC LIMIT ${limit}`;
    const rows = await this.database.query<{ id: string }>(sql, values);
    return this.tables.getMany(rows.map(({ id }) => id));
  }

  private note(bus: Bus, table: Table, before: Table | undefined): void {
    for (const personId of peopleOf(table)) {
      if (table.status !== 'RUNNING') this.runningIds.delete(personId, table.header.id);
      else if (!before) this.runningIds.add(personId, table.header.id);
      bus.emit(myGamesTopic(personId));
    }
  }
}

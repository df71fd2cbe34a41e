import { chunksOf } from '../../platform/structures/collections.ts';
import type { Database } from '../../platform/database/database.ts';
import type { Registry } from '../definition/definition.ts';
import { replay } from '../table/evolve.ts';
import { type StoredSnapshot, upgradeEntry, upgradeSnapshot } from './formats.ts';
import { DEALERS } from './notices.ts';
import type { Entry, Header, Table } from '../table/table.ts';

/** Keeps each statement short, since moves share the embedded database's one connection. */
const GAMES_A_QUERY = 250;

const GAME_COLUMNS = {
  id: true,
  kind: true,
  seed: true,
  supervisorId: true,
  roundId: true,
  assignmentId: true,
  courseId: true,
  needsDealers: true,
  seatNames: true,
  snapshot: true,
} as const;

// Each game from a version of its own, in one statement.
const ENTRIES = `
  SELECT entry.* FROM unnest($1::text[], $2::int[]) AS known (id, version), LATERAL (
    SELECT "gameId", version, format, round(extract(epoch FROM at) * 1000)::float8 AS at,
           "playTime", seat, cause, "actorId", action, events, "tableEvents"
    FROM "GameEntry" WHERE "gameId" = known.id AND version > known.version ORDER BY version
  ) entry`;

// The status is spelled out, so that the planner may use the partial indexes. Only an ended game is ever acknowledged.
const RUNNING_IDS = `
  SELECT id FROM "GamePlayer" JOIN "Game" ON id = "gameId"
    WHERE "userId" = ANY($1) AND NOT acknowledged AND status = 'RUNNING'
  UNION SELECT id FROM "Game" WHERE "supervisorId" = ANY($1) AND status = 'RUNNING'
  UNION SELECT id FROM "Game" WHERE "roundId" = ANY($1) AND status = 'RUNNING'
  UNION SELECT id FROM "Game" WHERE $2 AND "needsDealers" AND status = 'RUNNING'`;

type EntryRow = Entry & { gameId: string; format: number };

const headerOf = (known: Table | Header) => ('header' in known ? known.header : known);

async function inChunks<Item, Row>(
  items: readonly Item[],
  read: (chunk: Item[]) => Promise<Row[]>,
): Promise<Row[]> {
  const rows: Row[][] = [];
  for (const chunk of chunksOf(items, GAMES_A_QUERY)) {
    rows.push(await read(chunk));
  }
  return rows.flat();
}

export class LogReader {
  constructor(
    private readonly database: Database,
    private readonly registry: Registry,
  ) {}

  async runningIdsOf(audiences: readonly string[]): Promise<string[]> {
    const rows = await this.database.query<{ id: string }>(RUNNING_IDS, [
      audiences,
      audiences.includes(DEALERS),
    ]);
    return rows.map(({ id }) => id);
  }

  async tombstoneIds(): Promise<string[]> {
    return (await this.database.prisma.tombstone.findMany({ select: { id: true } })).map(({ id }) => id);
  }

  /** Ended games come from their snapshots and running ones from their logs. Unknown ids are left out. */
  async load(ids: readonly string[]): Promise<Table[]> {
    const rows = await inChunks(ids, (chunk) =>
      this.database.prisma.game.findMany({ where: { id: { in: chunk } }, select: GAME_COLUMNS }),
    );
    const ended: Table[] = [];
    const toReplay: Header[] = [];
    for (const { snapshot, ...header } of rows) {
      const table = snapshot && this.endedTable(header, snapshot);
      if (table) ended.push(table);
      else toReplay.push(header);
    }
    return [...ended, ...(await this.catchUp(toReplay))];
  }

  /** A round's ended games, a few at a time. */
  async *endedIn(roundId: string): AsyncIterable<Table> {
    for (let after = ''; ;) {
      const rows = await this.database.prisma.game.findMany({
        where: { roundId, id: { gt: after }, status: { not: 'RUNNING' } },
        orderBy: { id: 'asc' },
        take: GAMES_A_QUERY,
        select: GAME_COLUMNS,
      });
      for (const { snapshot, ...header } of rows) {
        after = header.id;
        const table = this.endedTable(header, snapshot);
        yield* table ? [table] : await this.catchUp([header]);
      }
      if (rows.length < GAMES_A_QUERY) return;
    }
  }

  /** The tables that have entries beyond what is known, brought up to date. */
  async catchUp(known: readonly (Table | Header)[]): Promise<Table[]> {
    const logs = await this.entriesAfter(known);
    return known.flatMap((past) => {
      const { id, kind } = headerOf(past);
      return replay(this.registry.get(kind).rules, past, logs.get(id) ?? []).slice(-1);
    });
  }

  /** By game id, in order: the entries after each table's version, or all of them for a header. */
  async entriesAfter(known: readonly (Table | Header)[]): Promise<Map<string, Entry[]>> {
    const distinct = new Map(known.map((past) => [headerOf(past).id, 'version' in past ? past.version : 0]));
    const rows = await inChunks([...distinct], (chunk) =>
      this.database.query<EntryRow>(ENTRIES, [chunk.map(([id]) => id), chunk.map(([, version]) => version)]),
    );
    const kinds = new Map(known.map(headerOf).map(({ id, kind }) => [id, kind]));
    const logs = new Map<string, Entry[]>();
    for (const { gameId, format, ...stored } of rows) {
      const entry = upgradeEntry(this.registry.get(kinds.get(gameId) ?? ''), gameId, format, stored);
      const log = logs.get(gameId);
      if (log) log.push(entry);
      else logs.set(gameId, [entry]);
    }
    for (const log of logs.values()) log.sort((a, b) => a.version - b.version);
    return logs;
  }

  private endedTable(header: Header, stored: unknown): Table | null {
    const snapshot = upgradeSnapshot(this.registry.get(header.kind), header.id, stored as StoredSnapshot);
    return snapshot && { header, ...snapshot };
  }
}

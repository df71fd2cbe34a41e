import { chunksOf } from '../../platform/structures/collections.ts';
import type { Database } from '../../platform/database/database.ts';
import type { Transaction } from '../../roster/transaction.ts';
import type { Registry } from '../definition/definition.ts';
import { replay } from '../table/evolve.ts';
import { type StoredSnapshot, upgradeEntry, upgradeSnapshot } from './formats.ts';
import type { Entry, Header, Table } from '../table/table.ts';

/** Keeps each statement short, since moves share the embedded database's one connection. */
const GAMES_A_QUERY = 250;

const GAME_COLUMNS = {
  id: true,
  kind: true,
  seed: true,
  supervisorId: true,
  roundId: true,
  needsDealers: true,
  seatNames: true,
  snapshot: true,
} as const;

const ENTRIES = `
  SELECT entry.* FROM unnest($1::text[], $2::int[]) AS known (id, version), LATERAL (
    SELECT "gameId", version, format, round(extract(epoch FROM at) * 1000)::float8 AS at,
           "playTime", seat, cause, "actorId", action, events, "tableEvents"
    FROM "GameEntry" WHERE "gameId" = known.id AND version > known.version ORDER BY version
  ) entry`;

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

/** Who lost an abandoned game depends on who left first, which a snapshot of 0.1.0 does not say. */
async function withLeavingOrder(tables: Table[], prisma: Transaction): Promise<Table[]> {
  const unsure = tables.filter(
    ({ winner, seats }) => winner === null && seats.some(({ left, leftAt }) => left && leftAt === undefined),
  );
  if (unsure.length === 0) return tables;
  const leavings = await prisma.gameEntry.findMany({
    where: { gameId: { in: unsure.map(({ header }) => header.id) }, action: 'LEAVE' },
    select: { gameId: true, seat: true, version: true },
  });
  const versions = new Map(leavings.map(({ gameId, seat, version }) => [`${gameId}:${seat}`, version]));
  return tables.map((table) => ({
    ...table,
    seats: table.seats.map((seat, index) => ({
      leftAt: versions.get(`${table.header.id}:${index}`),
      ...seat,
    })),
  }));
}

export class LogReader {
  constructor(
    private readonly database: Database,
    private readonly registry: Registry,
  ) {}

  async runningIds(): Promise<string[]> {
    // Spelled out, so that the planner may use the partial index.
    const rows = await this.database.query<{ id: string }>(`SELECT id FROM "Game" WHERE status = 'RUNNING'`);
    return rows.map(({ id }) => id);
  }

  /** Ended games come from their snapshots and running ones from their logs. Unknown ids are left out. */
  async load(ids: readonly string[]): Promise<Table[]> {
    const rows = await inChunks(ids, (chunk) =>
      this.database.prisma.game.findMany({ where: { id: { in: chunk } }, select: GAME_COLUMNS }),
    );
    const ended: Table[] = [];
    const running: Header[] = [];
    for (const { snapshot, ...header } of rows) {
      if (snapshot) ended.push(this.endedTable(header, snapshot));
      else running.push(header);
    }
    return [...ended, ...(await this.catchUp(running))];
  }

  /** A round's ended games, a few at a time. `prisma` may be a transaction that is under way. */
  async *endedIn(roundId: string, prisma: Transaction): AsyncIterable<Table> {
    for (let after = ''; ;) {
      const rows = await prisma.game.findMany({
        where: { roundId, id: { gt: after }, status: { not: 'RUNNING' } },
        orderBy: { id: 'asc' },
        take: GAMES_A_QUERY,
        select: GAME_COLUMNS,
      });
      const tables = rows.map(({ snapshot, ...header }) => this.endedTable(header, snapshot));
      yield* await withLeavingOrder(tables, prisma);
      after = rows.at(-1)?.id ?? after;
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

  private endedTable(header: Header, snapshot: unknown): Table {
    return {
      header,
      ...upgradeSnapshot(this.registry.get(header.kind), header.id, snapshot as StoredSnapshot),
    };
  }
}

import { CHANNEL } from '../../platform/bus.ts';
import type { Database } from '../../platform/database/database.ts';
import { Refusal } from '../../platform/refusal.ts';
import { type Entry, ownerIdsOf, type Table } from '../table/table.ts';
import { FORMAT } from './formats.ts';

/** Tells other processes "id:version" of the games that changed. */
export const GAMES_CHANGED = 'games';

const MAX_BATCH = 500;

export interface Append {
  /** The table after the entry. */
  readonly table: Table;
  readonly entry: Entry;
  /** For a game's first entry. */
  readonly requestKey?: string | null;
}

interface Waiting extends Append {
  resolve(stored: boolean): void;
  reject(error: unknown): void;
}

// One statement is one transaction and one fsync, however many games it serves.
const APPEND = `
  WITH started AS (
    INSERT INTO "Game" (id, kind, seed, "requestKey", "supervisorId", "roundId", "assignmentId", "courseId", "needsDealers", "seatNames")
    SELECT id, kind, seed, "requestKey", "supervisorId", "roundId", "assignmentId", "courseId", "needsDealers", "seatNames"
    FROM json_populate_recordset(NULL::"Game", $1)
    ON CONFLICT DO NOTHING RETURNING id
  ), seated AS (
    INSERT INTO "GamePlayer" ("userId", "gameId")
    SELECT "userId", "gameId" FROM json_populate_recordset(NULL::"GamePlayer", $2)
    WHERE "gameId" IN (SELECT id FROM started)
  ), appended AS (
    INSERT INTO "GameEntry"
    SELECT * FROM json_populate_recordset(NULL::"GameEntry", $3)
    WHERE version > 1 OR "gameId" IN (SELECT id FROM started)
    ON CONFLICT DO NOTHING RETURNING "gameId"
  ), ended AS (
    UPDATE "Game" SET status = ending.status, "endedAt" = ending."endedAt", snapshot = ending.snapshot
    FROM json_populate_recordset(NULL::"Game", $4) ending
    WHERE "Game".id = ending.id AND ending.id IN (SELECT "gameId" FROM appended)
  )
  SELECT (SELECT json_agg("gameId") FROM appended) AS stored,
         (SELECT count(pg_notify('${CHANNEL}', notice)) FROM unnest($5::text[]) notice)`;

const isoTime = (ms: number) => new Date(ms).toISOString();

// Spelled out, since a spread that adds fields is slow enough to show in a move's profile.
const entryRow = ({ table, entry }: Append) =>
  ({
    gameId: table.header.id,
    version: entry.version,
    format: FORMAT,
    at: isoTime(entry.at),
    playTime: entry.playTime,
    seat: entry.seat,
    cause: entry.cause,
    actorId: entry.actorId,
    action: entry.action,
    events: entry.events,
    tableEvents: entry.tableEvents,
  }) satisfies Record<keyof Entry | 'gameId' | 'format', unknown>;

function rowsOf(batch: readonly Append[]): object[][] {
  const starts = batch.filter(({ entry }) => entry.version === 1);
  return [
    starts.map(({ table, requestKey }) => ({ ...table.header, requestKey })),
    starts.flatMap(({ table }) => ownerIdsOf(table).map((userId) => ({ userId, gameId: table.header.id }))),
    batch.map(entryRow),
    batch
      .filter(({ table }) => table.status !== 'RUNNING')
      .map(({ table: { header, ...snapshot }, entry }) => ({
        id: header.id,
        status: snapshot.status,
        endedAt: isoTime(entry.at),
        snapshot: { format: FORMAT, ...snapshot },
      })),
  ];
}

const lockOrder = ({ table, requestKey }: Append) => requestKey ?? table.header.id;

/** Group commit: entries that arrive while one statement is being written share the next. */
export class LogWriter {
  private readonly waiting: Waiting[] = [];
  private writing: Promise<void> | null = null;

  constructor(private readonly database: Database) {}

  /** True once the entry is durable. False if that version, or that request key, was taken first. */
  append({ table, entry, requestKey }: Append): Promise<boolean> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ table, entry, requestKey, resolve, reject });
      this.writing ??= this.writeAll();
    });
  }

  async idle(): Promise<void> {
    await this.writing;
  }

  private async writeAll(): Promise<void> {
    while (this.waiting.length > 0) {
      // Lets the sockets that are ready be read first, so that their commands join this batch.
      await new Promise((resolve) => setImmediate(resolve));
      await this.write(this.waiting.splice(0, MAX_BATCH));
    }
    this.writing = null;
  }

  private async write(batch: Waiting[]): Promise<void> {
    try {
      const stored = await this.store(batch);
      for (const append of batch) append.resolve(stored.has(append.table.header.id));
    } catch (error) {
      if (error instanceof Refusal || batch.length === 1) for (const append of batch) append.reject(error);
      // One bad row must not fail its neighbours.
      else for (const append of batch) await this.write([append]);
    }
  }

  private async store(batch: Append[]): Promise<Set<string>> {
    const { relay } = this.database.bus;
    // Processes that take their rows in the same order cannot deadlock.
    if (relay) batch.sort((a, b) => (lockOrder(a) < lockOrder(b) ? -1 : 1));
    const notices = relay?.encode(
      GAMES_CHANGED,
      batch.map(({ table }) => `${table.header.id}:${table.version}`),
    );
    const values = [...rowsOf(batch).map((rows) => JSON.stringify(rows)), notices ?? []];
    const [row] = await this.database.query<{ stored: string[] | null }>(APPEND, values, 'append');
    return new Set(row?.stored);
  }
}

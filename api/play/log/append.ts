// The statement that stores a batch of commands: one transaction and one fsync, however many games it serves.
import { merged } from '../../platform/structures/collections.ts';
import { CHANNEL } from '../../platform/bus.ts';
import { type Entry, hasAlarm, ownerIdsOf, seatToMove, type Table } from '../table/table.ts';
import { FORMAT } from './formats.ts';

export interface Append {
  /** The table after the entry. */
  readonly table: Table;
  readonly entry: Entry;
  /** Of the table before it. */
  readonly hadAlarm: boolean;
  /** For a game's first entry. */
  readonly requestKey?: string | null;
}

/** A person has read a game's result. */
export interface Acknowledgement {
  readonly userId: string;
  readonly gameId: string;
  readonly readAt?: Date;
}

export interface Batch {
  readonly appends: readonly Append[];
  readonly acknowledgements: readonly Acknowledgement[];
}

const HEADER = `id, kind, seed, "requestKey", "supervisorId", "roundId", "assignmentId", "courseId", "needsDealers", "seatNames"`;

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

const endingRow = ({ table: { header, ...snapshot }, entry }: Append) => ({
  id: header.id,
  status: snapshot.status,
  endedAt: isoTime(entry.at),
  snapshot: { format: FORMAT, ...snapshot },
});

/** A bot is due at once. A deadline is in play time, which runs with the wall clock unless there is an outage. */
const alarmRow = ({ table, entry }: Append) => ({
  gameId: table.header.id,
  dueAt: isoTime(entry.at + (seatToMove(table)?.bot ? 0 : (table.deadline ?? 0) - entry.playTime)),
});

/**
 * It answers with the ids of the games whose entries were `stored`. A clause with nothing to write is left out, since
 * it would still cost its setting up: most moves are one INSERT. Each choice of clauses has its own `name`.
 * An UPDATE names its ids twice, or the planner would expect a hundred rows and read the whole of a small table.
 */
export function appendStatement({ appends, acknowledgements }: Batch, notices: readonly string[] | null) {
  const values: unknown[] = [];
  const clauses = new Map<string, string>();
  const bind = (value: unknown) => `$${values.push(value)}`;
  const rows = (model: string, list: readonly object[]) =>
    `json_populate_recordset(NULL::"${model}", ${bind(JSON.stringify(list))})`;
  const isAppended = 'IN (SELECT "gameId" FROM appended)';

  const starts = appends.filter(({ entry }) => entry.version === 1);
  if (starts.length > 0) {
    const games = starts.map(({ table, requestKey }) => merged(table.header, { requestKey }));
    const players = starts.flatMap(({ table }) =>
      ownerIdsOf(table).map((userId) => ({ userId, gameId: table.header.id })),
    );
    clauses.set(
      'started',
      `INSERT INTO "Game" (${HEADER}) SELECT ${HEADER} FROM ${rows('Game', games)}
       ON CONFLICT DO NOTHING RETURNING id`,
    );
    clauses.set(
      'seated',
      `INSERT INTO "GamePlayer" ("userId", "gameId") SELECT "userId", "gameId" FROM ${rows('GamePlayer', players)}
       WHERE "gameId" IN (SELECT id FROM started)`,
    );
  }

  if (appends.length > 0)
    clauses.set(
      'appended',
      `INSERT INTO "GameEntry" SELECT * FROM ${rows('GameEntry', appends.map(entryRow))}
     ${starts.length > 0 ? 'WHERE version > 1 OR "gameId" IN (SELECT id FROM started)' : ''}
     ON CONFLICT DO NOTHING RETURNING "gameId"`,
    );

  const ends = appends.filter(({ table }) => table.status !== 'RUNNING');
  if (ends.length > 0)
    clauses.set(
      'ended',
      `UPDATE "Game" SET status = ending.status, "endedAt" = ending."endedAt", snapshot = ending.snapshot
       FROM ${rows('Game', ends.map(endingRow))} ending WHERE "Game".id = ending.id AND ending.id ${isAppended}
       AND "Game".id = ANY(${bind(ends.map(({ table }) => table.header.id))})`,
    );

  const armed = appends.filter(({ table }) => hasAlarm(table));
  if (armed.length > 0)
    clauses.set(
      'armed',
      `INSERT INTO "Alarm" SELECT * FROM ${rows('Alarm', armed.map(alarmRow))} WHERE "gameId" ${isAppended}
       ON CONFLICT ("gameId") DO UPDATE SET "dueAt" = excluded."dueAt"`,
    );

  const disarmed = appends.flatMap(({ table, hadAlarm }) =>
    hadAlarm && !hasAlarm(table) ? table.header.id : [],
  );
  if (disarmed.length > 0)
    clauses.set(
      'disarmed',
      `DELETE FROM "Alarm" WHERE "gameId" = ANY(${bind(disarmed)}) AND "gameId" ${isAppended}`,
    );

  if (acknowledgements.length > 0)
    clauses.set(
      'marked',
      `UPDATE "GamePlayer" player SET acknowledged = true, "readAt" = seen."readAt"
       FROM ${rows('GamePlayer', acknowledgements)} seen
       WHERE (player."userId", player."gameId") = (seen."userId", seen."gameId") AND player.acknowledged IS NOT TRUE
       AND player."gameId" = ANY(${bind(acknowledgements.map(({ gameId }) => gameId))})`,
    );

  const stored = appends.length > 0 ? '(SELECT json_agg("gameId") FROM appended)' : 'NULL';
  const notify = notices
    ? `, (SELECT count(pg_notify('${CHANNEL}', notice)) FROM unnest(${bind(notices)}::text[]) notice)`
    : '';
  const sql = `WITH ${[...clauses].map(([name, clause]) => `${name} AS (${clause})`).join(', ')}
    SELECT ${stored} AS stored ${notify}`;
  return { sql, values, name: [...clauses.keys()].join() };
}

import assert from 'node:assert/strict';
import * as games from '../../api/games/registry.ts';
import { openDatabase } from '../../api/platform/database/database.ts';
import { createLog } from '../../api/platform/log.ts';
import { Registry } from '../../api/play/definition/definition.ts';
import { LogReader } from '../../api/play/log/log-reader.ts';
import { hasAlarm } from '../../api/play/table/table.ts';

const asStored = (value: unknown) => JSON.parse(JSON.stringify(value));

/** A long run leaves more games than fit in memory. */
const GAMES_A_PAGE = 1000;
const PAGE = `
  SELECT id, status, entries, last, EXISTS (SELECT FROM "Alarm" WHERE "gameId" = id) AS "isArmed"
  FROM "Game", LATERAL (
    SELECT count(*)::int AS entries, max(version) AS last FROM "GameEntry" WHERE "gameId" = id
  ) log WHERE id > $1 ORDER BY id LIMIT ${GAMES_A_PAGE}`;

const byId = (tables) => new Map(tables.map((table) => [table.header.id, table]));

async function replayPage(reader: LogReader, rows): Promise<void> {
  const stored = await reader.load(rows.map(({ id }) => id));
  const [storedById, replayed] = [
    byId(stored),
    byId(await reader.catchUp(stored.map(({ header }) => header))),
  ];
  for (const { id, status, entries, last, isArmed } of rows) {
    assert.equal(entries, last, `The log of ${id} has a gap`);
    assert.equal(replayed.get(id).status, status, `The status of ${id} differs from its log`);
    assert.equal(hasAlarm(replayed.get(id)), isArmed, `The alarm of ${id} differs from its log`);
    assert.deepEqual(asStored(replayed.get(id)), asStored(storedById.get(id)));
  }
}

/** Throws unless every game's log has no gap and comes to its stored state and alarm. Returns how many there are. */
export async function replayAll(location): Promise<number> {
  const database = await openDatabase(location, createLog('warn'));
  try {
    const reader = new LogReader(database, new Registry(Object.values(games)));
    for (let [count, after] = [0, '']; ;) {
      const rows = await database.query<{ id: string }>(PAGE, [after]);
      if (rows.length === 0) return count;
      await replayPage(reader, rows);
      [count, after] = [count + rows.length, rows.at(-1).id];
    }
  } finally {
    await database.close();
  }
}

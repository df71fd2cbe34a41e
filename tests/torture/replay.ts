import assert from 'node:assert/strict';
import * as games from '../../api/games/registry.ts';
import { openDatabase } from '../../api/platform/database/database.ts';
import { createLog } from '../../api/platform/log.ts';
import { Registry } from '../../api/play/definition/definition.ts';
import { LogReader } from '../../api/play/log/log-reader.ts';

const asStored = (value: unknown) => JSON.parse(JSON.stringify(value));

/** Throws unless every game's log has no gap and comes to the game's stored state. Returns how many there are. */
export async function replayAll(location): Promise<number> {
  const database = await openDatabase(location, createLog('warn'));
  try {
    const rows = await database.query<{ id: string; status: string; entries: number; last: number }>(
      `SELECT id, status, count(version)::int AS entries, max(version) AS last
       FROM "Game" LEFT JOIN "GameEntry" ON "gameId" = id GROUP BY id`,
    );
    const reader = new LogReader(database, new Registry(Object.values(games)));
    const byId = (tables) => new Map(tables.map((table) => [table.header.id, table]));
    const stored = await reader.load(rows.map(({ id }) => id));
    const [storedById, replayed] = [
      byId(stored),
      byId(await reader.catchUp(stored.map(({ header }) => header))),
    ];
    for (const { id, status, entries, last } of rows) {
      assert.equal(entries, last, `The log of ${id} has a gap`);
      assert.equal(replayed.get(id).status, status, `The status of ${id} differs from its log`);
      assert.deepEqual(asStored(replayed.get(id)), asStored(storedById.get(id)));
    }
    return rows.length;
  } finally {
    await database.close();
  }
}
